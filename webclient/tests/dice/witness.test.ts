import { expect, test } from 'vitest';
import type { GameAnswer } from '../../src/api/types';
import type { Run } from '../../../services/ludolog/dice/page/run';
import { newBrowser } from '../account/tabs';

type Answer = GameAnswer<Run>;

const [ADA, BOB] = ['a'.repeat(16), 'b'.repeat(16)];
const SEEN = { game: 'dice-one', commitment: 'c', clientSeed: 'my own words', rolls: [] };

test('what a release stored goes to the first account, and no other sees its seed', async () => {
  const released = { 'ludolog.dice.witness': JSON.stringify({ version: 1, ...SEEN }) };
  const tab = await newBrowser(released).openTab();
  const { seenOf } = await import('../../../services/ludolog/dice/page/witness');
  tab.unlockFor(ADA);
  expect(seenOf('dice-one')).toEqual(SEEN);
  tab.unlockFor(BOB);
  expect(seenOf('dice-one')).toBeUndefined();
  tab.unlockFor(ADA);
  expect(seenOf('dice-one')).toEqual(SEEN);
});

test('a run that waits keeps its evidence while another is played', async () => {
  await newBrowser().openTab();
  const { noteRoll, noteRun, seenOf } = await import('../../../services/ludolog/dice/page/witness');
  const answer = (game_id: string, commitment: string) =>
    ({ game_id, commitment, version: 3, view: { status: 'playing', dice: [1, 2] } }) as Answer;
  noteRun(answer('dice-one', 'first'));
  noteRoll(answer('dice-one', 'first'), 'mine');
  noteRun(answer('dice-two', 'second'));
  noteRun(answer('dice-one', 'swapped'));
  expect(seenOf('dice-one')).toMatchObject({ commitment: 'first', rolls: [{ dice: [1, 2] }] });
  expect(seenOf('dice-two')).toMatchObject({ commitment: 'second', rolls: [] });
});
