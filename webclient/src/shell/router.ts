/** Routes live in the address's hash, so the gateway needs no rewriting and any prefix works. */

import { signal } from '@preact/signals';
import type { Query } from '../api/http';

function parse(hash: string) {
  const [path, query] = hash.replace(/^#\/?/, '').split('?');
  return { path: path.split('/'), query: new URLSearchParams(query) };
}

export const route = signal(parse(location.hash));

addEventListener('hashchange', () => (route.value = parse(location.hash)));

function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length ? `${path}?${search}` : path;
}

export const to = {
  home: '#/',
  lobby: '#/lobby',
  boards: '#/boards',
  help: '#/help',
  settings: '#/settings',
  account: '#/account',
  signIn: (invitedTo?: string) => withQuery('#/account', { join: invitedTo }),
  board: (board: string, query: Query = {}) => withQuery(`#/boards/${board}`, query),
  player: (id: string, query: Query = {}) => withQuery(`#/player/${id}`, query),
  game: (id: string) => `#/game/${id}`,
  invitation: (id: string) => `#/game/${id}/join`,
  replay: (id: string) => `#/replay/${id}`,
};

/** The page of a list that the address asks for, from 1. */
export function pageAsked(): number {
  const page = Number(route.value.query.get('page'));
  return Number.isSafeInteger(page) && page > 0 ? page : 1;
}
