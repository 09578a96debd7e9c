import { expect, test } from 'vitest';
import type { Progress, StoredGame } from '../../../services/ludolog/duplicate/page/offline/kept';
import {
  OfflineGame,
  type Change,
} from '../../../services/ludolog/duplicate/page/offline/offlineGame';
import { WordList } from '../../../services/ludolog/duplicate/page/offline/wordList';
import { golden } from '../audit/forgery';
import { newBrowser } from '../account/tabs';

await newBrowser().openTab();
const { keyOf, ownAmong, upgraded } =
  await import('../../../services/ludolog/duplicate/page/offline/kept');

const [KEPT, LOCKED] = [1, 2].map((version) =>
  upgraded(JSON.parse(golden(`offline-game-${version}.json`).toString()) as StoredGame),
);
// AI AN ANS AXA EN ES SA VAIN VAINS XI
const WORDS = await WordList.read('0AI\n1N\n2S\n1XA\n0EN\n1S\n0SA\n0VAIN\n4S\n0XI\n');

function resumed() {
  const state = { now: 1_000_000, saved: KEPT.progress as Progress };
  const change: Change = async (step) => (state.saved = step(state.saved));
  const openTab = () => new OfflineGame(KEPT, state.saved, WORDS, change, () => state.now);
  return { state, game: openTab(), openTab };
}

test('a game of the first release is in the first locker, under the key that it had', () => {
  expect([keyOf(KEPT), keyOf(LOCKED)]).toEqual([
    ['fr', 1],
    ['fr', 1, 'abcdefgh1'],
  ]);
  const unplayed = { ...KEPT, progress: null };
  expect(ownAmong([KEPT, LOCKED], [''])).toEqual([KEPT]);
  expect(ownAmong([KEPT, LOCKED], ['other'])).toEqual([]);
  expect(ownAmong([unplayed, LOCKED], ['', 'abcdefgh1'])).toEqual([LOCKED]);
});

test('a tab that has heard nothing undoes no move, by a command or by its clock', async () => {
  const { game, state, openTab } = resumed();
  const [stale, asleep] = [openTab(), openTab()];
  await game.send({ type: 'validate', move: 3 });
  state.now += 59_000;
  await game.send({ type: 'next' });
  const played = state.saved;
  await expect(stale.send({ type: 'validate', move: 3 })).rejects.toMatchObject({
    detail: { reason: 'move_closed' },
  });
  state.now += 2000;
  await asleep.callTime();
  expect(state.saved).toEqual(played);
  expect(asleep.view.value).toMatchObject({ status: 'thinking', move: 4 });
});

test('a game that was stored by the first release goes on where it was', () => {
  const view = resumed().game.view.value;
  expect(view).toMatchObject({ status: 'thinking', move: 3, draw: 'NQSV+IAI', target: 33 });
  expect(view).toMatchObject({ tops: 42 + 57, deadline: 1_060_000 });
  expect(view.board[7]).toBe('pREFIXER.......');
  expect(view.you?.prepared?.word).toBe('VAINS');
});

test('a lesser move is not kept, and an unknown word is refused by name', async () => {
  const { game } = resumed();
  await game.send({ type: 'prepare', move: 3, word: 'XI', coord: '6H' });
  expect(game.view.value.you).toMatchObject({ tried: { word: 'XI' }, prepared: { word: 'VAINS' } });
  await expect(
    game.send({ type: 'validate', move: 3, word: 'XQ', coord: '6H' }),
  ).rejects.toMatchObject({
    detail: { reason: 'unknown_word', words: 'XQ', lexicon: 'fr' },
  });
  expect(game.view.value.status).toBe('thinking');
});

test('at time-out the prepared move counts, and a late one lands nowhere', async () => {
  const { game, state } = resumed();
  state.now += 60_000;
  await expect(game.send({ type: 'validate', move: 3 })).rejects.toMatchObject({
    code: 'wrong_state',
  });
  expect(state.saved).toMatchObject({ open: null, answers: [{}, null, { score: 33 }] });
  await game.send({ type: 'next' });
  await game.send({ type: 'validate', move: 4 });
  expect(game.view.value.status).toBe('finished');
});

test('a downloaded lexicon gives the aids', async () => {
  expect(['AI', 'XI', 'VAINS', 'VA', 'ZUT'].filter((word) => WORDS.includes(word))).toEqual([
    'AI',
    'XI',
    'VAINS',
  ]);
  expect(await WORDS.anagrams('A?N', 0)).toEqual({
    total: 5,
    words: ['ANs', 'Ai', 'AN', 'eN', 'sA'],
  });
  expect((await WORDS.list('X', 0)).words).toEqual(['XI', 'AXA']);
  expect(await WORDS.list('3', 1)).toEqual({ total: 2, words: ['AXA'] });
});
