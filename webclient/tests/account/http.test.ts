import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { get, page, post, type Refusal } from '../../src/api/http';

const refused = (status: number, code: string, wait = '', reason?: string) =>
  Response.json(
    { error: { code, detail: { reason } } },
    { status, headers: { 'Retry-After': wait } },
  );
const tooFrequent = (seconds: number) => refused(429, 'too_frequent', String(seconds));

/** Gives these answers in turn, and then a good one. Returns whom each request named. */
function serve(...answers: Response[]): (string | null)[] {
  const named: (string | null)[] = [];
  vi.stubGlobal('fetch', (_: URL, { headers }: { headers: Headers }) => {
    named.push(headers.get('Ludolog-Player'));
    return Promise.resolve(answers.shift() ?? Response.json('done'));
  });
  return named;
}

async function outcome(request: Promise<unknown>): Promise<unknown> {
  const settled = request.catch((error: Refusal) => error.code);
  await vi.runAllTimersAsync();
  return settled;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('document', { baseURI: 'http://club.test/' });
  page.shows = () => 'ada';
});
afterEach(() => vi.useRealTimers());

test('a short Retry-After is waited out', async () => {
  const named = serve(tooFrequent(2));
  const answer = post('games', {});
  await vi.advanceTimersByTimeAsync(1999);
  expect(named).toHaveLength(1);
  expect(await outcome(answer)).toBe('done');
});

test.each([
  ['a long one', [tooFrequent(6)], 'too_frequent'],
  ['too many short ones', [5, 5, 5].map(tooFrequent), 'too_frequent'],
  ['none', [refused(429, 'too_frequent')], 'too_frequent'],
  ['that of a full server', [refused(503, 'at_capacity', '1')], 'at_capacity'],
])('%s is shown', async (_, answers, code) => {
  const named = serve(...answers);
  expect([await outcome(post('games', {})), named.length]).toEqual([code, answers.length]);
});

test('an answer that breaks off is asked for again', async () => {
  serve(new Response('{"cut'));
  expect(await outcome(get('lobby'))).toBe('done');
});

test('a repeat names the account of the first try, and a mismatch makes the page catch up', async () => {
  const named = serve(
    refused(503, 'unavailable'),
    refused(409, 'wrong_state', '', 'account_changed'),
  );
  page.catchUp = vi.fn();
  const answer = post('games', {});
  page.shows = () => 'bob';
  expect([await outcome(answer), named]).toEqual(['wrong_state', ['ada', 'ada']]);
  expect(page.catchUp).toHaveBeenCalledOnce();
});

test('a page that does not know yet who is there may read, but writes as nobody', async () => {
  const named = serve();
  page.shows = () => undefined;
  await outcome(get('nets').then(() => post('games', {})));
  expect(named).toEqual([null, 'none']);
});
