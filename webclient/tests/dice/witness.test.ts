import { expect, test } from 'vitest';
import { newBrowser } from '../account/tabs';

const [ADA, BOB] = ['a'.repeat(16), 'b'.repeat(16)];
const SEEN = { game: 'dice-one', commitment: 'c', clientSeed: 'my own words', rolls: [] };

test('what a release stored goes to the first account, and no other sees its seed', async () => {
  const released = { 'ludolog.dice.witness': JSON.stringify({ version: 1, ...SEEN }) };
  const tab = await newBrowser(released).openTab();
  const { witness } = await import('../../src/games/dice/witness');
  tab.unlockFor(ADA);
  expect(witness.latest()).toEqual(SEEN);
  tab.unlockFor(BOB);
  expect(witness.latest().clientSeed).toBe('');
  witness.change({ game: 'dice-two' });
  tab.unlockFor(ADA);
  expect(witness.latest()).toEqual(SEEN);
});
