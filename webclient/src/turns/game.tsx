/** Makes a whole game, as the shell knows games, out of a plug-in's small page. */

import { signal } from '@preact/signals';
import type { Plugin } from '../api/types';
import type { Game, Table } from '../games/game';
import { costOfSeat } from '../room/givingUp';
import { Waiting } from '../ui/states';
import { Failure } from './Failure';
import { Help, Launcher, roomsOf } from './front';
import './front.css';
import { loadPage, type Page } from './page';
import { text } from './text';

/** A page that is slower than this is listed under its kind for now, and holds up no other. */
const LISTING_WAIT_MS = 1000;
const AFTER_BUILT_IN_GAMES = 100;
const RANKED = new Map([['ranked', { rated: true, seating: () => ({}) }]]);

type Outcome = { plugin: Plugin; page: Page } | { page: null; cause: unknown };

async function load(plugin: Plugin | undefined): Promise<Outcome> {
  if (!plugin) return { page: null, cause: null };
  try {
    return { plugin, page: await loadPage(plugin.module) };
  } catch (cause) {
    return { page: null, cause };
  }
}

/** `plugin` is missing for a game that is served and brings no page. */
export async function turnBasedGame(kind: string, plugin: Plugin | undefined): Promise<Game> {
  const outcome = signal<Outcome | null>(null);
  const loading = load(plugin).then((loaded) => (outcome.value = loaded));
  await Promise.race([loading, new Promise((resolve) => setTimeout(resolve, LISTING_WAIT_MS))]);

  const failure = (cause: unknown) => (
    <section class="card full-width" aria-label={kind}>
      <Failure cause={cause}>{cause ? text().pageFailed(kind) : text().noPage(kind)}</Failure>
    </section>
  );

  const titleOf = () => outcome.value?.page?.text().title ?? kind;
  async function loadTable(): Promise<Table> {
    const loaded = await loading;
    if (loaded.page) return (await import('./table')).tableOf(loaded.page);
    const Failed = () => failure(loaded.cause);
    return { Live: Failed, Replay: Failed, Still: Failed };
  }

  return {
    place: AFTER_BUILT_IN_GAMES,
    Launcher() {
      const loaded = outcome.value;
      if (!loaded) return <Waiting />;
      return loaded.page ? <Launcher {...loaded} /> : failure(loaded.cause);
    },
    Help() {
      const loaded = outcome.value;
      return loaded && (loaded.page ? <Help page={loaded.page} /> : failure(loaded.cause));
    },
    rooms: plugin && roomsOf(plugin, titleOf),
    queues: RANKED,
    words() {
      const title = titleOf();
      return {
        title,
        modes: { versus: title, wins: title, ranked: `${title} · ${text().ranked}` },
        cost: text().cost,
        tieRule: text().tieRule,
        findings: {},
        checkLimits: text().checkLimits(title),
      };
    },
    summarise: (_, { moves }) => text().moves(moves),
    givingUp: (listing) => ({
      command: { type: 'leave' },
      why: listing.status === 'waiting' ? costOfSeat(listing, text().leaveWhy) : text().resignWhy,
    }),
    loadTable,
  };
}
