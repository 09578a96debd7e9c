/** What this browser saw of an account's latest run, to hold the log against when the run ends. */

import * as v from 'valibot';
import { randomText } from '../../api/random';
import type { GameAnswer } from '../../api/types';
import { personal } from '../../shell/personal';
import type { Run } from './run';

const MOST_ROLLS = 2000;
const text = v.fallback(v.string(), '');

export const witness = personal('dice.witness', 1, {
  game: text,
  commitment: text,
  clientSeed: text,
  rolls: v.fallback(
    v.array(v.object({ version: v.number(), clientSeed: v.string(), dice: v.array(v.number()) })),
    [],
  ),
});

/** The client's seed is made only now, so the server cannot have chosen its own to suit it. */
export function noteRun({ game_id: game, commitment, view }: GameAnswer<Run>): void {
  if (view.status !== 'playing' || witness.latest().game === game) return;
  witness.change({ game, commitment, clientSeed: randomText(), rolls: [] });
}

export function noteRoll({ game_id, version, view }: GameAnswer<Run>, clientSeed: string): void {
  const { game, rolls } = witness.latest();
  if (game !== game_id || !view.dice) return;
  witness.change({
    rolls: [...rolls, { version, clientSeed, dice: view.dice }].slice(-MOST_ROLLS),
  });
}
