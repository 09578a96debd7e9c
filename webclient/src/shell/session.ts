/** Who is signed in, and what the server says of itself. */

import { computed, effect, signal } from '@preact/signals';
import { get, post } from '../api/http';
import type { Account, ServerFacts } from '../api/types';
import { unlockFor } from './lockers';
import { to } from './router';

export const server = signal<ServerFacts | null>(null);
export const you = computed(() => server.value?.you ?? null);

effect(() => {
  if (server.value) unlockFor(you.value?.player_id ?? null);
});

/** Set while the name prompt is open; it is told whether the visitor gave a name. */
export const namePrompt = signal<((named: boolean) => void) | null>(null);

export async function refreshSession(): Promise<void> {
  server.value = await get<ServerFacts>('server');
}

export function setAccount(account: Account | null): void {
  if (server.value) server.value = { ...server.value, you: account };
}

export async function signIn(way: 'guest' | 'register' | 'login', body: object): Promise<void> {
  const { player_id, name, guest } = await post<Account>(`auth/${way}`, body);
  setAccount({ player_id, name, guest });
}

export async function signOut(way: 'logout' | 'delete', body: object = {}): Promise<void> {
  await post(`auth/${way}`, body);
  setAccount(null);
}

/** Asks a stranger for a name. False if they would rather not. */
export async function ensureNamed(): Promise<boolean> {
  // A game's own pages are shown before the server has said who is there.
  if (!server.value) await refreshSession();
  if (you.value) return true;
  const named = await new Promise<boolean>((resolve) => (namePrompt.value = resolve));
  namePrompt.value = null;
  return named;
}

export function invitationLink(gameId: string, code: string | null): string {
  const given = server.value?.public_url?.replace(/\/*$/, '/');
  return new URL(to.invitation(gameId, code), given ?? document.baseURI).href;
}
