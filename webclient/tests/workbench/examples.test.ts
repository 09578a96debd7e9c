import './page';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { preferences } from '../../src/shell/preferences';
import { nodesOf, type Net } from '../../src/workbench/net/net';
import { isForeignExample, translated } from '../../src/workbench/text/examples';

const FOLDER = new URL('../../../shared/ludolog/petri/nets/', import.meta.url);
const ALIKE_IN_BOTH = ['Tower defense', 'menus', 'records'];

const wordsOf = (net: Net) => [
  net.name,
  ...nodesOf(net).flatMap(({ name, part }) => (part ? [name, part] : name)),
];

test.each(readdirSync(FOLDER))('%s is wholly translated, and translated back', (file) => {
  const english = JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8')) as Net;
  preferences.change({ language: 'fr' });
  const french = translated(english);
  const left = wordsOf(french).filter((words) => wordsOf(english).includes(words));
  expect(left.filter((words) => !ALIKE_IN_BOTH.includes(words))).toEqual([]);
  expect([english, french].map(isForeignExample)).toEqual([true, false]);
  expect(isForeignExample({ ...english, name: 'Mine' })).toBe(false);
  preferences.change({ language: 'en' });
  expect(translated(french)).toEqual(english);
});
