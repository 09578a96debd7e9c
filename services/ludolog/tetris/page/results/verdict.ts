import { t } from '@webclient/i18n/shell';
import { abandonedTitle } from '@webclient/room/room';
import { roomText } from '@webclient/room/text';
import { isSolo } from '../engine/modes';
import type { Match } from '../match/match';
import { teamName } from '../render/Team';
import { text } from '../text/text';

export interface Table {
  match: Match;
  seat: number | null;
  names: string[];
}

/** The seats from first place to last. Of those who share one, the best attackers come first. */
export function byPlace({ results }: Match): number[] {
  if (!results) return [];
  return [...results.keys()].sort(
    (a, b) =>
      results[a].place - results[b].place || results[b].stats.attack - results[a].stats.attack,
  );
}

/** Whether the match was stopped with several sides still in play, all of them the server's bots. */
export function leftToBots({ mode, results, seats }: Match): boolean {
  if (!results || isSolo(mode)) return false;
  const standing = [...seats.keys()].filter((seat) => !results[seat].outcome);
  return new Set(standing.map((seat) => seats[seat].team ?? seat)).size > 1;
}

/** Whether giving up a race has cost someone a place. */
export function placedBehindLowerScore({ mode, results }: Match): boolean {
  if (mode !== 'race' || !results) return false;
  const leavers = results.filter(({ outcome }) => outcome === 'left');
  return leavers.some(({ place, stats }) =>
    results.some((other) => other.place < place && other.stats.score <= stats.score),
  );
}

export function verdict({ match, seat, names }: Table): string {
  const { mode, results, seats } = match;
  if (!results) return abandonedTitle(match);
  if (isSolo(mode)) return text().outcomes[results[0].outcome ?? 'left'];
  const winners = [...results.keys()].filter((other) => results[other].place === 1);
  const sides = new Set(winners.map((winner) => seats[winner].team ?? winner));
  const place = seat === null ? null : results[seat].place;
  if (place && place > 1 && match.large && !match.teams) {
    return text().cameOf(t().place(place), seats.length);
  }
  if (!sides.size) {
    const best = Math.min(...results.map((result) => result.place));
    return place && place > best ? roomText().came(t().place(place)) : roomText().noWinner;
  }
  if (sides.size > 1)
    return place && place > 1 ? roomText().came(t().place(place)) : roomText().draw;
  if (place === 1) return roomText().victory;
  const { team } = seats[winners[0]];
  return roomText().wins(team === null ? names[winners[0]] : teamName(team));
}
