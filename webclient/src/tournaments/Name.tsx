import { useNames } from '../shell/names';
import type { Bulletin } from './api';
import { text } from './text/text';

/** Only the names of these entrants are looked up. */
export function useEntrantNames({ entrants }: Bulletin, shown: (number | null)[]) {
  const players = shown.flatMap((entrant) =>
    entrant === null ? [] : (entrants[entrant].player ?? []),
  );
  const nameOf = useNames(players);
  return (entrant: number): string => {
    const { player } = entrants[entrant];
    return player ? nameOf(player) : text().serversBot(entrant + 1);
  };
}

export function PlayerName({ player }: { player: string }) {
  return <bdi>{useNames([player])(player)}</bdi>;
}
