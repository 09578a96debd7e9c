import type { Match } from '../match/match';
import { roundsWon, type Scene } from '../match/scene';
import { teamName } from '../render/Team';
import { text } from '../text/text';

const MOST_SIDES_SHOWN = 4;

/** The rounds won by each side, one's own first. Of many sides, only the leaders follow. */
export function roundScore(match: Match, rounds: Scene['rounds'], seat: number | null): string {
  const seats = [seat ?? 0, ...match.seats.keys()];
  const sides = [...new Set(seats.map((each) => match.side(each)))];
  const [own, ...others] = sides.map((side) => roundsWon(rounds, side));
  if (sides.length > MOST_SIDES_SHOWN) others.sort((a, b) => b - a);
  return [own, ...others].slice(0, MOST_SIDES_SHOWN).join(' – ');
}

interface RoundBannerProps {
  match: Match;
  rounds: Scene['rounds'];
  seat: number | null;
  names: string[];
}

export function RoundBanner({ match, rounds, seat, names }: RoundBannerProps) {
  const winner = rounds.at(-1) ?? null;
  let words = text().roundDrawn(rounds.length);
  if (winner !== null) {
    words =
      seat !== null && winner === match.side(seat)
        ? text().roundYours(rounds.length)
        : text().roundTo(rounds.length, match.teams ? teamName(winner) : names[winner]);
  }
  return (
    <b>
      {words} <span class="round-score">{roundScore(match, rounds, seat)}</span>
    </b>
  );
}
