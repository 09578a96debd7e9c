/**
 * Takes a player to their match, once that costs them nothing.
 *
 * Every tab of the browser hears of the match. Each then bids, over and over, and only the one that
 * the player is most likely to be looking at may go. If that one is busy, none goes.
 */

import { useEffect, useRef, useState } from 'preact/hooks';
import { randomText } from '../../api/random';
import { ownGames, refreshOwnGames, watchedGame } from '../../shell/ownGames';
import { leaveGuard, route } from '../../shell/router';

const TICK_MS = 1000;
/** A hidden tab's timers are slow. */
const BID_LASTS_MS = 3000;
const TICKS = { afterReading: 2, afterGame: 5 };
const PAGES_TO_READ = [
  ...['', 'yours', 'lobby', 'boards', 'player', 'people', 'help', 'replay'],
  ...[
    'settings',
    'account',
    'audit',
    'moderation',
    'tournaments',
    'tournament',
    'series',
    'broadcast',
  ],
];

const TEXT_FIELDS = 'textarea, input:is(:not([type]), [type=text], [type=password]):read-write';

/** A game's own fields always hold something, and its result may be a dialog with none. */
function isFillingIn(isGame: boolean): boolean {
  const fields = [...document.querySelectorAll<HTMLInputElement>(TEXT_FIELDS)];
  return (
    !!document.querySelector('dialog[open] :is(input, select, textarea)') ||
    fields.some((field) => field.value && (!isGame || field === document.activeElement))
  );
}

/** How many ticks of warning this page deserves, or null if leaving it could lose something. */
async function noticeDue(): Promise<number | null> {
  const [page, id] = route.peek().path;
  if (leaveGuard.peek() || isFillingIn(page === 'game')) return null;
  if (PAGES_TO_READ.includes(page)) return TICKS.afterReading;
  if (page !== 'game') return null;
  await refreshOwnGames();
  const known = ownGames.peek();
  if (!known?.games || known.error) return null;
  const shown = [id, watchedGame.peek()];
  return known.games.some(({ game_id }) => shown.includes(game_id)) ? null : TICKS.afterGame;
}

const prominence = (): number => (document.hidden ? 0 : document.hasFocus() ? 2 : 1);

/** The seconds until `go` is called, or null while it is not going to be. */
export function useEscort(game: string | null, go: () => void): number | null {
  const [left, setLeft] = useState<number | null>(null);
  const latest = useRef(go);
  latest.current = go;
  const place = route.value.path.join('/');

  useEffect(() => {
    if (!game) return;
    const [tabs, tab] = [new BroadcastChannel(`ludolog.call.${game}`), randomText()];
    // Of two that are equally prominent, the one that shows the game before this one goes.
    const bid = () => `${prominence()} ${+route.peek().query.has('tournament')} ${tab}`;
    let [outbidAt, ticks, timer, wanted] = [-Infinity, 0, 0, true];
    tabs.onmessage = ({ data }: MessageEvent<string>) => {
      if (data > bid()) outbidAt = performance.now();
    };
    const bidding = setInterval(() => tabs.postMessage(bid()), TICK_MS);
    tabs.postMessage(bid());

    async function tick(): Promise<void> {
      const isOutbid = performance.now() - outbidAt < BID_LASTS_MS;
      const due = isOutbid ? null : await noticeDue();
      if (!wanted) return;
      if (due !== null && ticks >= due) return latest.current();
      setLeft(due && due - ticks);
      ticks = due === null ? 0 : ticks + 1;
      timer = setTimeout(() => void tick(), TICK_MS);
    }
    void tick();

    return () => {
      wanted = false;
      clearTimeout(timer);
      clearInterval(bidding);
      tabs.close();
    };
  }, [game, place]);

  return game ? left : null;
}
