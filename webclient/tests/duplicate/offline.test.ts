import { expect, test } from 'vitest';
import type { KeptGame, Progress } from '../../src/games/duplicate/offline/kept';
import { OfflineGame } from '../../src/games/duplicate/offline/offlineGame';
import { WordList } from '../../src/games/duplicate/offline/wordList';
import { golden } from '../audit/forgery';

const KEPT = JSON.parse(golden('offline-game-1.json').toString()) as KeptGame;
// AI AN ANS AXA EN ES SA VAIN VAINS XI
const WORDS = await WordList.read('0AI\n1N\n2S\n1XA\n0EN\n1S\n0SA\n0VAIN\n4S\n0XI\n');

function resumed() {
  const state = { now: 1_000_000, saved: KEPT.progress as Progress };
  const save = async (progress: Progress) => void (state.saved = progress);
  return { state, game: new OfflineGame(KEPT, state.saved, WORDS, save, () => state.now) };
}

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
