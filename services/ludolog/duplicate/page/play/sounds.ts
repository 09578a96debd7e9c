import type { Sound } from '@webclient/shell/sound';

export const CLACK: Sound = [0.25, 0.05, 420, 0, 0.005, 0.04, 1, 1.5, -20];
export const NEW_RACK: Sound = [0.3, 0, 392, 0.005, 0.05, 0.2, 0, 1, 0, 0, 131, 0.07];
export const TOP_FOUND: Sound = [0.4, 0, 523, 0.003, 0.16, 0.3, 0, 1, 0, 0, 131, 0.06, 0.06];
export const THIRTY_SECONDS: Sound = [0.6, 0, 880, 0.005, 0.25, 0.7];
