import { roundsWon, type Scene } from '../match/scene';
import { text } from '../text/text';

/** The rounds won by each side of a duel, one's own first. */
export function roundScore(rounds: Scene['rounds'], seat: number | null): string {
  const first = seat ?? 0;
  return `${roundsWon(rounds, first)} – ${roundsWon(rounds, 1 - first)}`;
}

interface RoundBannerProps {
  rounds: Scene['rounds'];
  seat: number | null;
  names: string[];
}

export function RoundBanner({ rounds, seat, names }: RoundBannerProps) {
  const winner = rounds.at(-1) ?? null;
  let words = text().roundDrawn(rounds.length);
  if (winner !== null) {
    words =
      winner === seat
        ? text().roundYours(rounds.length)
        : text().roundTo(rounds.length, names[winner]);
  }
  return (
    <b>
      {words} <span class="round-score">{roundScore(rounds, seat)}</span>
    </b>
  );
}
