/** What each slip is worth, and the standings that follow; see docs/club.md. */

import type { Mark } from '../club/wire';
import { totalOf } from '../rules/results';
import { absenceOf, type Book, type Filed, type Seat } from './book';

const LATE_DIVISORS = { zero: Infinity, third: 3, half: 2 };

export interface Line {
  table: number;
  player: string | null;
  rank: number;
  total: number;
  marks: Mark[];
}

function markOf({ rulings, settings }: Book, { slip, words, by, corrected }: Filed): Mark {
  const { move } = slip;
  const [claimed, zero] = [slip.claimed ?? undefined, slip.zero ?? undefined];
  const unknown = words.filter((word) => !(rulings.get(word) ?? !slip.unknown.includes(word)));
  const counts = !zero && !unknown.length;
  const score = counts ? (move?.score ?? claimed ?? 0) : 0;
  const isMiscounted = counts && settings.checks_scores && (claimed ?? score) !== score;
  const warning = slip.warning ?? (isMiscounted ? 'wrong_score' : undefined);
  const sanctions = { claimed, zero, warning, penalty: slip.penalty ?? undefined };
  return { move, score, unknown, solo: false, points: score, by, corrected, ...sanctions };
}

function marksOf(book: Book, seat: Seat, tops: number[]): Mark[] {
  const { free_warnings, penalty, late_share } = book.settings;
  let warnings = 0;
  return tops.map((top, index) => {
    const filed = seat.slips.get(index + 1);
    if (!filed) {
      const absence = absenceOf(seat, index + 1);
      const score = absence === 'late' ? Math.floor(top / LATE_DIVISORS[late_share]) : 0;
      return { move: null, score, unknown: [], solo: false, points: score, absence };
    }
    const mark = markOf(book, filed);
    const isBeyondFree = !!mark.warning && ++warnings > free_warnings;
    const deduction = penalty * (Number(!!mark.penalty) + Number(isBeyondFree));
    return { ...mark, deduction, points: mark.score - deduction };
  });
}

/** A move's solo waits for its last slip. */
function awardSolos({ seats, settings, isFinal }: Book, byMove: Mark[][]): void {
  const hasPlayed = ({ slips }: Seat) =>
    [...slips.values()].some((it) => it.slip.zero !== 'no_slip');
  if (!settings.solo_bonus) return;
  if ([...seats.values()].filter(hasPlayed).length < settings.solo_players) return;
  for (const marks of byMove) {
    if (!isFinal && marks.some(({ absence }) => absence === 'missing')) continue;
    const slips = marks.filter(({ by }) => by).sort((one, other) => other.score - one.score);
    const best = slips.at(0);
    if (best && best.score > (slips.at(1)?.score ?? 0)) {
      best.solo = true;
      best.points += settings.solo_bonus;
    }
  }
}

/** Best first. Equal totals share a rank, and go by table number. `tops` are the placed words'. */
export function standingsOf(book: Book, tops: number[]): Line[] {
  const marked = [...book.seats].map(([table, seat]) => {
    return { table, player: seat.player, marks: marksOf(book, seat, tops) };
  });
  const byMove = tops.map((_, index) => marked.map(({ marks }) => marks[index]));
  awardSolos(book, byMove);
  const lines = marked.map((line) => ({ ...line, total: totalOf(line.marks) }));
  lines.sort((one, other) => other.total - one.total || one.table - other.table);
  return lines.map((line) => ({
    ...line,
    rank: 1 + lines.findIndex(({ total }) => total === line.total),
  }));
}
