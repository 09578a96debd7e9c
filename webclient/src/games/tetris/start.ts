import { startGame } from '../../shell/play';
import type { Options } from './match/wire';
import { handling } from './settings';

export function start(options: Options, how?: 'replace'): Promise<void> {
  return startGame('tetris', { ...options, handling: handling.value }, how);
}
