/**
 * Who is signed in, and what the server says of itself.
 *
 * All tabs share the cookie, and only the server can read it. So a tab that learns of a change tells
 * the others no more than to ask again. account/changes.ts has what changes it.
 */

import { batch, computed, signal } from '@preact/signals';
import { settleFarewell } from '../account/farewell';
import { notify } from '../account/notice';
import { apiUrl, NOBODY, page, requestJson } from '../api/http';
import type { Account, ServerFacts } from '../api/types';
import { unlockFor } from './lockers';
import { to } from './router';
import { serverPath } from './stored';

export const server = signal<ServerFacts | null>(null);
export const you = computed(() => server.value?.you ?? null);

/** Set while the name prompt is open; it is told whether the visitor gave a name. */
export const namePrompt = signal<((named: boolean) => void) | null>(null);

const tabs = new BroadcastChannel(`ludolog.session${serverPath()}`);
const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** The server's last word, which `you` leaves for a moment when a token is refused. */
let confirmed: Account | null | undefined;
let asking: { stop: AbortController; done: Promise<void> } | null = null;
let ownChanges = 0;

function show(facts: ServerFacts): void {
  const changed = confirmed !== undefined && !isSame(confirmed, facts.you);
  confirmed = facts.you;
  batch(() => {
    settleFarewell(facts.you);
    unlockFor(facts.you?.player_id ?? null);
    if (!isSame(server.peek(), facts)) server.value = facts;
  });
  if (changed) tabs.postMessage('changed');
}

function learn(facts: ServerFacts): void {
  const another = confirmed !== undefined && confirmed?.player_id !== facts.you?.player_id;
  show(facts);
  if (!another || ownChanges) return;
  if (!facts.banned_until) notify(facts.you ? { signedInAs: facts.you.name } : 'signedOut');
  // The game that it was opened for must not start by itself, in a tab that nobody looks at.
  namePrompt.peek()?.(false);
}

/** An answer that is on its way may be from before a change, and would bring the old cookie back. */
function dropQuestion(): void {
  asking?.stop.abort();
  asking = null;
}

export function refreshSession(): Promise<void> {
  if (asking) return asking.done;
  const stop = new AbortController();
  async function ask(): Promise<void> {
    try {
      const facts = await requestJson<ServerFacts>(apiUrl('server'), { signal: stop.signal });
      stop.signal.throwIfAborted();
      asking = null;
      learn(facts);
    } catch (error) {
      if (stop.signal.aborted) return asking?.done;
      asking = null;
      throw error;
    }
  }
  asking = { stop, done: ask() };
  return asking.done;
}

const lookAgain = () => void refreshSession().catch(() => null);

function catchUp(): void {
  dropQuestion();
  lookAgain();
}

/** For a token that was refused. The server is then asked, as the cookie may be a new one by now. */
export function setAccount(account: null): void {
  const facts = server.peek();
  if (!facts?.you) return;
  server.value = { ...facts, you: account };
  catchUp();
}

/** Runs a change of the cookie that this tab has asked for, and shows the account that it leaves. */
export async function changeAccount(change: () => Promise<Account | null>): Promise<void> {
  ownChanges++;
  try {
    const account = await change();
    const facts = server.peek();
    dropQuestion();
    if (facts) show({ ...facts, you: account, banned_until: null });
    else await refreshSession();
  } finally {
    ownChanges--;
  }
}

page.shows = () => (server.peek() ? (you.peek()?.player_id ?? NOBODY) : undefined);
page.catchUp = catchUp;
tabs.onmessage = catchUp;
addEventListener('online', lookAgain);
addEventListener('visibilitychange', () => document.hidden || lookAgain());
addEventListener('pageshow', ({ persisted }) => persisted && catchUp());

/** Asks a stranger for a name. False if they would rather not. */
export async function ensureNamed(): Promise<boolean> {
  // A game's own pages are shown before the server has said who is there.
  if (!server.value) await refreshSession();
  if (you.value) return true;
  const named = await new Promise<boolean>((resolve) => (namePrompt.value = resolve));
  namePrompt.value = null;
  return named;
}

/** An address of this site, as others can reach it. */
export function publicLink(address: string): string {
  const given = server.value?.public_url?.replace(/\/*$/, '/');
  return new URL(address, given ?? document.baseURI).href;
}

export const invitationLink = (gameId: string, code: string | null): string =>
  publicLink(to.invitation(gameId, code));
