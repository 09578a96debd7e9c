/** The events of a round's log and a profile's, as far as the page reads them. */

import type { Tagged } from '@webclient/api/types';
import type { Result } from './round';

export interface Terms {
  mode: 'campaign' | 'hold';
  owned: Record<string, unknown>;
}

export type Logged =
  | { type: 'profile_opened' }
  | { type: 'round_returned'; round: string; result: Result }
  | { type: 'round_opened'; terms: Terms }
  | { type: 'advanced'; ticks: number }
  | { type: 'built' | 'equipped'; item: string }
  | { type: 'round_ended'; result: Result }
  | { type: 'steered' | 'triggered' | 'reload_asked' | 'sold' | 'digested' }
  | { type: 'paused' | 'resumed' | 'gave_up' | 'game_abandoned' };

export const isProfile = (events: Tagged[]): boolean => events[0]?.type === 'profile_opened';

/** Giving up takes a tick of its own. */
export const ticksOf = (event: Logged): number =>
  event.type === 'advanced' ? event.ticks : Number(event.type === 'gave_up');
