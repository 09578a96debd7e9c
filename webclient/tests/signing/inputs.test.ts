import { bytesToHex } from '@noble/hashes/utils.js';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Draws } from '../../src/audit/draws';
import { merged } from '../../src/signing/evidence';
import { Page, Worker } from './lossyServer';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

const pass = (ms: number) => vi.advanceTimersByTime(ms);
let count = 0;
const keys = () => ({ type: 'keys', at: count++ });

function play(page: Page, inputs: number, everyMs = 200): void {
  for (let sent = 0; sent < inputs; sent++) {
    page.send(keys());
    pass(everyMs);
  }
}

function finish(worker: Worker, page: Page): void {
  pass(50);
  worker.callLast();
  pass(1000);
  worker.log();
  page.snapshot('seed');
}

test.each([1, 2, 3, 4, 5, 6])(
  'all is signed through refusals, outages and reloads (%i)',
  (seed) => {
    const draws = new Draws(new Uint8Array(32).fill(seed), 'play');
    const worker = new Worker();
    let page = new Page(worker);
    for (let turn = 0; turn < 250; turn++) {
      const luck = draws.below(100);
      page.send(luck % 7 ? keys() : { type: 'resume' }, luck < 8);
      pass(draws.below(10) ? 20 + draws.below(150) : 700);
      if (luck === 50 || luck === 51) {
        page.isConnected = false;
        play(page, draws.below(6));
        page.isConnected = true;
        page.snapshot();
      } else if (luck === 99) {
        page.signer.flush();
        pass(300);
        page = new Page(worker);
      }
    }
    page.send(keys());
    finish(worker, page);
    expect(worker.inputs.length).toBeGreaterThan(200);
    expect(worker.unsigned).toEqual([]);
    expect(merged(page.notes).lastCall).toBe(bytesToHex(worker.digests[worker.inputs.length]));
  },
);

test('a page that dies leaves 3 s unsigned at most, and the next signs none of that', () => {
  const worker = new Worker();
  const first = new Page(worker);
  first.send({ type: 'resume' });
  play(first, 38);
  first.isConnected = false;
  const next = new Page(worker);
  next.send({ type: 'resume' });
  play(next, 5);
  finish(worker, next);
  const { unsigned, inputs } = worker;
  expect(unsigned.length).toBeGreaterThan(0);
  expect(unsigned.length * 200).toBeLessThanOrEqual(3000);
  expect(unsigned.map((at) => inputs[at].from === first)).not.toContain(false);
  expect(merged(next.notes).inputs).toHaveLength(6);
});

test('no signature is made while an input is being sent, and few are made at all', () => {
  const page = new Page(new Worker());
  for (let sent = 0; sent < 100; sent++) {
    const before = page.signatures;
    page.send(keys());
    expect(page.signatures).toBe(before);
    pass(200);
  }
  expect(page.signatures).toBe(8);
});

test('the last call of a worker that then died is no evidence', () => {
  const worker = new Worker();
  const page = new Page(worker);
  play(page, 3, 100);
  worker.callLast();
  pass(100);
  page.snapshot('seed', 1);
  expect(merged(page.notes)).toMatchObject({ lastCall: null, inputs: { length: 3 } });
});
