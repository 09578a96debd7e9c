/** Downloading numbered games, and handing them in. */

import { fetchGame, openGame, sendCommand } from '../../../api/games';
import { Refusal } from '../../../api/http';
import { keepClient } from '../../../shell/offline';
import { page } from '../addresses';
import { fetchLexicons, fetchNumbered, fetchWords } from '../routes';
import type { Command, View } from '../wire';
import type { KeptGame, Progress } from './kept';
import { forgetGame, keepGame, keepWords, keptGame, keptWords } from './store';

const DEALING_MS = 300;
const MOST_WAITS = 100;

const refusal = (reason: string, lexicon: string) =>
  new Refusal('offline', '', { reason, lexicon });

const listed = async (name: string) =>
  (await fetchLexicons()).lexicons.find((lexicon) => lexicon.name === name);

/** A game that is there already is left as it is. */
export async function download(name: string, numbers: number[]): Promise<void> {
  const lexicon = await listed(name);
  if (!lexicon?.open) throw refusal('closed_lexicon', name);
  if (!(await keptWords(lexicon.hash))) await keepWords(lexicon.hash, await fetchWords(name));
  for (const number of numbers) {
    if (await keptGame(name, number)) continue;
    await keepGame({ ...(await fetchNumbered(name, number)), version: 1, progress: null });
  }
  await keepClient(page.hall);
}

async function untilDealt(gameId: string): Promise<void> {
  for (let waits = 0; waits < MOST_WAITS; waits++) {
    if ((await fetchGame<View>(gameId)).view.status !== 'dealing') return;
    await new Promise((resolve) => setTimeout(resolve, DEALING_MS));
  }
  throw new Refusal('unavailable');
}

/** How far an earlier try got, whose answer may have been lost. */
async function earlierTry({ handedTo }: Progress): Promise<'done' | 'opened' | null> {
  if (!handedTo) return null;
  const found = await fetchGame<View>(handedTo).catch((error: Refusal) => {
    if (['not_found', 'forbidden'].includes(error.code)) return null;
    throw error;
  });
  if (found?.view.status === 'finished') return found.view.quit ? null : 'done';
  return found && !found.view.turns.length && !found.view.you?.tried ? 'opened' : null;
}

/** The game is forgotten here only once the server has it. Returns its id there. */
export async function handIn(game: KeptGame, progress: Progress): Promise<string> {
  const { number, lexicon } = game;
  if ((await listed(lexicon.name))?.hash !== lexicon.hash) {
    throw refusal('changed_lexicon', lexicon.name);
  }
  const tried = await earlierTry(progress);
  const options = { number, lexicon: lexicon.name, target: progress.target };
  const gameId = (tried && progress.handedTo) ?? (await openGame('duplicate', options)).game_id;
  if (tried !== 'done') {
    await keepGame({ ...game, progress: { ...progress, handedTo: gameId } });
    const answers = progress.answers.map((move) => move && { word: move.word, coord: move.coord });
    await untilDealt(gameId);
    const command: Command = { type: 'hand_in', answers };
    await sendCommand(gameId, command);
  }
  await forgetGame(game);
  return gameId;
}
