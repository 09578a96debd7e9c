/** Downloading numbered games, and handing them in. */

import { fetchGame, openGame, sendCommand } from '@webclient/api/games';
import { Refusal } from '@webclient/api/http';
import { randomText } from '@webclient/api/random';
import { lockers } from '@webclient/shell/lockers';
import { keepClient } from '@webclient/shell/offline';
import { page } from '../addresses';
import { fetchLexicons, fetchNumbered, fetchWords } from '../routes';
import type { Command, View } from '../wire';
import type { KeptGame, Progress } from './kept';
import { changeProgress, forgetGame, keepGame, keepWords, keptGames, keptWords } from './store';

const DEALING_MS = 300;
const MOST_WAITS = 100;

const refusal = (reason: string, lexicon: string) =>
  new Refusal('offline', '', { reason, lexicon });

const listed = async (name: string) =>
  (await fetchLexicons()).lexicons.find((lexicon) => lexicon.name === name);

/** It leaves out a game that is there already, and one whose ranking the player wants to keep. */
export async function download(name: string, numbers: number[]): Promise<void> {
  const [locker] = lockers.peek();
  const lexicon = await listed(name);
  if (!lexicon?.open) throw refusal('closed_lexicon', name);
  // The client comes first, so that a game is ready for use as soon as it is listed.
  await keepClient(page.hall);
  const held = (await keptGames()).filter((game) => game.lexicon.name === name);
  if (!(await keptWords(lexicon.hash))) await keepWords(lexicon.hash, await fetchWords(name));
  for (const number of numbers.filter((each) => !held.some((game) => game.number === each))) {
    const game = await fetchNumbered(name, number).catch((error: Refusal) => {
      if (error.detail.reason !== 'would_be_aid') throw error;
    });
    if (game) await keepGame(game, locker);
  }
}

async function untilDealt(gameId: string): Promise<void> {
  for (let waits = 0; waits < MOST_WAITS; waits++) {
    if ((await fetchGame<View>(gameId)).view.status !== 'dealing') return;
    await new Promise((resolve) => setTimeout(resolve, DEALING_MS));
  }
  throw new Refusal('unavailable');
}

/** False if that game on the server has meanwhile been begun, or given up. */
async function handTo(gameId: string, { handInId = '', answers }: Progress): Promise<boolean> {
  await untilDealt(gameId);
  const given = answers.map((move) => move && { word: move.word, coord: move.coord });
  const handing: Command = { type: 'hand_in', answers: given };
  try {
    await sendCommand(gameId, handing, { id: handInId });
    return true;
  } catch (error) {
    const { code, detail } = error as Refusal;
    if (code === 'game_over' || detail.reason === 'begun_online') return false;
    throw error;
  }
}

/** Version 1 gave its requests no lasting id, so only the game itself tells how far it got. */
async function finishEarlierTry(gameId: string, progress: Progress): Promise<boolean> {
  const found = await fetchGame<View>(gameId).catch((error: Refusal) => {
    if (!['not_found', 'forbidden'].includes(error.code)) throw error;
  });
  if (!found?.view.you) return false;
  return found.view.status === 'finished' ? !found.view.quit : handTo(gameId, progress);
}

async function deliver({ number, lexicon }: KeptGame, progress: Progress): Promise<string> {
  const { handedTo, handInId, target } = progress;
  if (handedTo && (await finishEarlierTry(handedTo, progress))) return handedTo;
  for (let tries = 0; ; tries++) {
    const options = { number, lexicon: lexicon.name, target };
    const { game_id } = await openGame('duplicate', options, `${handInId}/${tries}`);
    if (await handTo(game_id, progress)) return game_id;
  }
}

/** The game is forgotten here only once the server has it. Returns its id there. */
export async function handIn(game: KeptGame, played: Progress): Promise<string> {
  const { lexicon } = game;
  const progress = await changeProgress(game, (stored) => ({
    handInId: randomText(),
    ...(stored ?? played),
  }));
  if ((await listed(lexicon.name))?.hash !== lexicon.hash) {
    throw refusal('changed_lexicon', lexicon.name);
  }
  const gameId = await deliver(game, progress);
  await forgetGame(game);
  return gameId;
}
