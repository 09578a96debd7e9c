import { expect, test } from 'vitest';
import { newBrowser } from './tabs';

const [ADA, BOB] = ['a'.repeat(16), 'b'.repeat(16)];
const RELEASED = { 'ludolog.chat': '{"version":1,"everyone":false,"players":["pest"]}' };

test('the first account gets what was there, and the next gets none of it', async () => {
  const tab = await newBrowser().openTab();
  tab.unlockFor(ADA);
  expect([tab.lockers.value, tab.lockersOwner.value]).toEqual([[tab.FIRST_LOCKER], ADA]);
  tab.unlockFor(null);
  const [open] = tab.lockers.value;
  expect(open).not.toBe(tab.FIRST_LOCKER);
  tab.unlockFor(BOB);
  expect(tab.lockers.value).toEqual([open]);
  tab.unlockFor(ADA);
  expect(tab.lockers.value[0]).toBe(tab.FIRST_LOCKER);
  expect(tab.lockers.value).not.toContain(open);
});

test('a tab that has heard no news gives no locker to a second account', async () => {
  const { openTab, spreadNews } = newBrowser();
  const [awake, asleep] = [await openTab(), await openTab()];
  awake.unlockFor(ADA);
  asleep.unlockFor(BOB);
  expect(asleep.lockers.value).not.toContain(asleep.FIRST_LOCKER);
  spreadNews('pageshow');
  expect(awake.lockers.value).toEqual(asleep.lockers.value);
  awake.unlockFor(ADA);
  expect(awake.lockers.value).toContain(awake.FIRST_LOCKER);
});

test('two tabs that claim at the same instant write the same thing', async () => {
  const { items, openTab } = newBrowser();
  const [one, two] = [await openTab(), await openTab()];
  one.unlockFor(ADA);
  const first = new Map(items);
  items.clear();
  two.unlockFor(ADA);
  expect(items).toEqual(first);
});

test('voiding an account leaves alone whoever has signed in since', async () => {
  const { openTab, spreadNews } = newBrowser();
  const [one, two] = [await openTab(), await openTab()];
  one.unlockFor(ADA);
  two.unlockFor(BOB);
  one.voidLockersOf(ADA);
  spreadNews();
  expect([two.lockersOwner.value, two.isVoid(two.FIRST_LOCKER)]).toEqual([BOB, true]);
  expect(two.lockers.value.some(two.isVoid)).toBe(false);
});

test('no locker is ever opened twice', async () => {
  const tab = await newBrowser().openTab();
  const opened = [];
  for (const player of [ADA, ADA, BOB, ADA, BOB, BOB]) {
    opened.push(...tab.lockers.value);
    tab.unlockFor(player);
    if (opened.length % 2) tab.voidLockersOf(player);
    tab.unlockFor(null);
  }
  expect(new Set(opened).size).toBe(6);
});

test('muting is carried over, belongs to its account, and goes with it', async () => {
  const { items, openTab } = newBrowser(RELEASED);
  const tab = await openTab();
  const muted = () => tab.muting.value.players;
  tab.unlockFor(ADA);
  expect(muted()).toEqual(['pest']);
  tab.setMuted('bore', true);
  expect(muted()).toEqual(['pest', 'bore']);
  tab.unlockFor(null);
  expect(muted()).toEqual([]);
  tab.unlockFor(BOB);
  tab.setMuted('rival', true);
  expect(muted()).toEqual(['rival']);
  tab.unlockFor(ADA);
  expect(muted()).toEqual(['pest', 'bore']);
  tab.voidLockersOf(ADA);
  expect(muted()).toEqual([]);
  expect([...items.values()].join()).not.toMatch(/pest|bore/);
  tab.unlockFor(BOB);
  expect(muted()).toEqual(['rival']);
});

test('two tabs that each mute someone lose neither', async () => {
  const { openTab, spreadNews } = newBrowser(RELEASED);
  const [one, two] = [await openTab(), await openTab()];
  expect([one.muting.value.players, two.muting.value.players]).toEqual([['pest'], ['pest']]);
  one.setMuted('bore', true);
  two.setMuted('rival', true);
  spreadNews();
  expect(one.muting.value.players).toEqual(['pest', 'bore', 'rival']);
});

test('two servers under one host name keep their accounts apart', async () => {
  const { openTab } = newBrowser();
  const club = await openTab('/club/');
  club.unlockFor(ADA);
  club.setMuted('pest', true);
  const school = await openTab('/school/');
  school.unlockFor(BOB);
  expect(school.muting.value.players).toEqual([]);
  school.voidLockersOf(BOB);
  expect((await openTab('/club/')).muting.value.players).toEqual(['pest']);
});
