/** What this browser saw of an account's runs, to hold each log against when its run ends. */

import * as v from 'valibot';
import { randomText } from '@webclient/api/random';
import type { GameAnswer } from '@webclient/api/types';
import { personal } from '@webclient/shell/personal';
import type { Run } from './run';

const MOST_ROLLS = 2000;
/** As many as may be unfinished at once. */
const MOST_EARLIER_RUNS = 30;
const text = v.fallback(v.string(), '');

const ofARun = {
  game: text,
  commitment: text,
  clientSeed: text,
  rolls: v.fallback(
    v.array(v.object({ version: v.number(), clientSeed: v.string(), dice: v.array(v.number()) })),
    [],
  ),
};

type Seen = v.InferOutput<v.ObjectSchema<typeof ofARun, undefined>>;

/** The run that was last played, and those before it. */
const witness = personal('dice.witness', 1, {
  ...ofARun,
  earlier: v.fallback(v.array(v.object(ofARun)), []),
});

function allSeen(): Seen[] {
  const { earlier, ...latest } = witness.latest();
  return [latest, ...earlier];
}

export const seenOf = (game: string) => allSeen().find((seen) => seen.game === game);

function keep(seen: Seen): void {
  const others = allSeen().filter(({ game }) => game && game !== seen.game);
  witness.change({ ...seen, earlier: others.slice(0, MOST_EARLIER_RUNS) });
}

/** The client's seed is made only now, so the server cannot have chosen its own to suit it. */
export function noteRun({ game_id: game, commitment, view }: GameAnswer<Run>): void {
  if (view.status !== 'playing' || seenOf(game)) return;
  keep({ game, commitment, clientSeed: randomText(), rolls: [] });
}

export function noteClientSeed(game: string, clientSeed: string): void {
  const seen = seenOf(game);
  if (seen) keep({ ...seen, clientSeed });
}

export function noteRoll({ game_id, version, view }: GameAnswer<Run>, clientSeed: string): void {
  const seen = seenOf(game_id);
  if (!seen || !view.dice) return;
  const rolls = [...seen.rolls, { version, clientSeed, dice: view.dice }];
  keep({ ...seen, rolls: rolls.slice(-MOST_ROLLS) });
}
