/** The visitor's tournaments that have not ended. Without one, no more of their code is loaded. */

import { computed, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { get } from '../api/http';
import type { Card } from '../tournaments/api';
import { useAnswer } from '../ui/Await';
import { useCatchUp } from '../ui/useCatchUp';
import { you } from './session';
import { serverPath } from './stored';

/** How long an entry that was made on another device may go unnoticed by a tab that is used. */
const FRESH_MS = 60_000;

const latest = signal<{ owner: string; cards: Card[] } | null>(null);
const failed = signal(false);
/** Those that a tab has seen the visitor in, of which the server's list may not know yet. */
const seen = signal<{ owner: string; id: string }[]>([]);
const tabs = new BroadcastChannel(`ludolog.tournaments${serverPath()}`);
let askedAt = 0;

export const ownTournaments = computed(() =>
  latest.value && latest.value.owner === you.value?.player_id ? latest.value.cards : [],
);

export const seenEntries = computed(() =>
  seen.value.filter(({ owner }) => owner === you.value?.player_id).map(({ id }) => id),
);

export async function refreshOwnTournaments(): Promise<void> {
  const [owner, asked] = [you.peek()?.player_id, (askedAt = Date.now())];
  if (!owner) return;
  const answer = await get<{ tournaments: Card[] }>('me/tournaments').catch(() => null);
  if (asked !== askedAt) return;
  failed.value = !answer;
  if (answer) latest.value = { owner, cards: answer.tournaments };
}

function remember(entry: { owner: string; id: string }): void {
  const others = seen.peek().filter(({ owner, id }) => owner !== entry.owner || id !== entry.id);
  seen.value = [entry, ...others];
}

tabs.onmessage = ({ data }: MessageEvent<{ owner: string; id: string }>) => remember(data);

/** Has every tab of this browser call the player to this tournament's matches. */
export function noteEntry(owner: string, id: string): void {
  remember({ owner, id });
  tabs.postMessage({ owner, id });
}

/** For one that has ended. */
export function forgetEntry(id: string): void {
  seen.value = seen.peek().filter((entry) => entry.id !== id);
}

const loadCalls = () => import('../tournaments/calls/Calls');

function LazyCalls() {
  const Calls = useAnswer(loadCalls, []).got?.value.Calls;
  return Calls ? <Calls /> : null;
}

export function TournamentCalls() {
  const player = you.value?.player_id;
  useEffect(() => void refreshOwnTournaments(), [player]);
  useCatchUp(() => {
    if (failed.peek() || Date.now() - askedAt > FRESH_MS) void refreshOwnTournaments();
  }, failed.value);
  const any = ownTournaments.value.length + seenEntries.value.length > 0;
  return any ? <LazyCalls key={player} /> : null;
}
