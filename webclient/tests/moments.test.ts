import { expect, test } from 'vitest';
import type { Step } from '../src/api/exportFile';
import { parseMoment } from '../src/moments/moment';
import { Timeline } from '../src/moments/timeline';

const GAME = 'dice-abcdefghijklmnop';

test.each([
  `${GAME}@12`,
  ` ${GAME.toUpperCase()}@12. `,
  `<https://club.example/games/#/audit/${GAME}%4012>`,
  `https://host-aaaaaaaaaaaaaaaa.example/#/game/${GAME}/at/12?at=3`,
  `#/audit/file/${GAME}@12/replay`,
])('%s is a moment', (text) => expect(parseMoment(text)).toEqual({ game: GAME, step: 12 }));

test('a game alone has no step, and what is malformed is no moment', () => {
  expect(parseMoment(`http://host/#/replay/${GAME}`)).toEqual({ game: GAME });
  const steps = ['', '0', '-1', '1.5', '1e3', 'x', '1@2', '9'.repeat(16)];
  for (const text of [...steps.map((step) => `${GAME}@${step}`), `${GAME}q@1`, 'Ada', '@1']) {
    expect(parseMoment(text), text).toBe(null);
  }
});

test('steps and frames map to each other, though one player lags behind another', () => {
  const stepOf = (events: number): Step => [
    0,
    null,
    { type: '' },
    Array(events).fill({ type: '' }),
  ];
  const timeline = new Timeline([2, 1, 1, 0, 2, 1].map(stepOf), [0, 0, 20, 10, 25, 30, 99], 40);
  expect([1, 2, 3, 4, 5, 6].map((step) => timeline.frameOf(step))).toEqual([0, 20, 10, 10, 30, 40]);
  expect([0, 19, 20, 24, 25, 40].map((frame) => timeline.stepAt(frame))).toEqual([
    1, 1, 2, 2, 5, 6,
  ]);
});
