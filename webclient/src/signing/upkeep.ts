/** What the shell does for signing while no game is being played. It loads the rest on demand. */

import { useEffect } from 'preact/hooks';
import { voidLockers } from '../shell/lockers';
import { ownGames, watchedGame } from '../shell/ownGames';
import { you } from '../shell/session';
import { recognised, refreshKeys } from './accountKeys';
import { eraseDepartedAccounts } from './storage';

const IDLE_MS = 1500;

async function keepUp(player: string, unfinished: string[], signal: AbortSignal): Promise<void> {
  const [{ keyringOf }, { checkEndedGames }] = await Promise.all([
    import('./keyring'),
    import('./catchingUp'),
  ]);
  signal.throwIfAborted();
  await keyringOf(player).warmUp();
  if (recognised.latest().own.length) refreshKeys(player).catch(() => null);
  await checkEndedGames(player, unfinished, signal);
}

/** It looks again on each `page` that the player goes to. */
export function useSigningUpkeep(page: string): void {
  const player = you.value?.player_id;
  const unfinished = ownGames.value?.games?.map(({ game_id }) => game_id);
  const isIdle = !watchedGame.value;
  useEffect(() => {
    if (!player || !unfinished || !isIdle) return;
    const stop = new AbortController();
    const work = () => void keepUp(player, unfinished, stop.signal).catch(() => null);
    const timer = setTimeout(work, IDLE_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [player, unfinished?.join(), isIdle, page]);

  const departed = voidLockers.value.length;
  useEffect(() => void (departed && eraseDepartedAccounts().catch(() => null)), [departed]);
}
