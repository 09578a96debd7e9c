/** Routes live in the address's hash, so the gateway needs no rewriting and any prefix works. */

import { signal } from '@preact/signals';
import type { Query } from '../api/http';

function parse(hash: string) {
  const [path, query] = hash.replace(/^#\/?/, '').split('?');
  return { path: path.split('/'), query: new URLSearchParams(query) };
}

export const route = signal(parse(location.hash));

/** Set while leaving the page would lose something. It asks whether to leave all the same. */
export const leaveGuard = signal<(() => Promise<boolean>) | null>(null);

addEventListener('hashchange', ({ oldURL }) => {
  const mayLeave = leaveGuard.value;
  if (history.state === null) history.replaceState({ from: new URL(oldURL).hash }, '');
  if (!mayLeave) return void (route.value = parse(location.hash));
  // After a link as after Back, this puts the page that was asked for one step behind.
  history.pushState({}, '', oldURL);
  void mayLeave().then((leaving) => {
    if (!leaving) return;
    leaveGuard.value = null;
    history.back();
  });
});

// Back leaves the site itself for someone who came by a link, and only the browser can ask then.
addEventListener('beforeunload', (event) => leaveGuard.value && event.preventDefault());

/** With `replace`, Back skips the page that is left. */
export type How = 'assign' | 'replace';

const isInAddress = (path: string[]) => parse(location.hash).path.join('/') === path.join('/');

/**
 * A way to leave the page that is shown now, for use after a wait or in an effect. It does nothing
 * once the visitor has gone to another page, so that nobody is pulled away from where they went.
 */
export function navigationFromHere(): (address: string, how: How) => void {
  const { path } = route.value;
  return (address, how) => void (isInAddress(path) && location[how](address));
}

/** The page of this site that led to the present one, or else the home page. */
export const cameFrom = (): string => (history.state as { from?: string } | null)?.from || to.home;

function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length ? `${path}?${search}` : path;
}

/** Changes the address's query in place. The page is not told. */
export function noteInAddress(query: Query): void {
  if (!isInAddress(route.peek().path)) return;
  const now = parse(location.hash);
  const address = withQuery(`#/${now.path.join('/')}`, {
    ...Object.fromEntries(now.query),
    ...query,
  });
  history.replaceState(history.state, '', address);
}

export const to = {
  home: '#/',
  yourGames: '#/yours',
  lobby: '#/lobby',
  boards: '#/boards',
  people: '#/people',
  moderation: (query: Query = {}) => withQuery('#/moderation', query),
  redeem: (code = '') => `#/redeem/${code}`,
  nets: '#/nets',
  help: '#/help',
  settings: '#/settings',
  account: '#/account',
  /** Signing in leads back to the page that asked for it. */
  signIn: () => withQuery('#/account', { then: route.value.path.join('/') || undefined }),
  board: (board: string, query: Query = {}) => withQuery(`#/boards/${board}`, query),
  player: (id: string, query: Query = {}) => withQuery(`#/player/${id}`, query),
  ownPage: (path: string, query: Query = {}) => withQuery(`#/${path}`, query),
  game: (id: string) => `#/game/${id}`,
  /** The wish is for a seat, or for a seat and to be ready in it. */
  room: (id: string, wish?: 'join' | 'ready') => `#/room/${id}${wish ? `/${wish}` : ''}`,
  tournaments: (query: Query = {}) => withQuery('#/tournaments', query),
  newTournament: '#/tournaments/new',
  amendTournament: (id: string) => `#/tournament/${id}/amend`,
  series: (id: string, query: Query = {}) => withQuery(`#/series/${id}`, query),
  meetings: '#/events',
  meeting: (id: string, query: Query = {}) => withQuery(`#/events/${id}`, query),
  tournament: (id: string, query: Query = {}) => withQuery(`#/tournament/${id}`, query),
  /** A game that the visitor plays in a tournament, to which its page then leads back. */
  tournamentGame: (id: string, tournament: string) => withQuery(`#/game/${id}`, { tournament }),
  broadcast: (tournament: string, query: Query = {}) =>
    withQuery(`#/broadcast/${tournament}`, query),
  queue: (name: string) => `#/queue/${name}`,
  invitation: (id: string, code?: string | null) => `#/game/${id}/join${code ? `/${code}` : ''}`,
  audit: (query: Query = {}) => withQuery('#/audit', query),
  records: (id: string, query: Query = {}) => withQuery(`#/audit/${id}`, query),
  moment: (id: string, step: number) => `#/audit/${id}@${step}`,
  replayAt: (id: string, step: number) => `#/game/${id}/at/${step}`,
  filedGame: (id: string, query: Query = {}) => withQuery(`#/audit/file/${id}`, query),
  filedReplay: (id: string) => `#/audit/file/${id}/replay`,
  example: (id: string, query: Query = {}) => withQuery(`#/nets/example/${id}`, query),
  replay: (id: string) => `#/replay/${id}`,
};

/** The page of a list that the address asks for, from 1. */
export function pageAsked(): number {
  const page = Number(route.value.query.get('page'));
  return Number.isSafeInteger(page) && page > 0 ? page : 1;
}
