import { useRef } from 'preact/hooks';
import { you } from '@webclient/shell/session';
import { useAnswer } from '@webclient/ui/Await';
import { useCatchUp } from '@webclient/ui/useCatchUp';
import { fetchScorebook } from '../scorebook';
import type { Scorebook } from '../wire';

/** A table's number, or everyone. */
export type Whose = number | 'all';

export interface Books {
  /** Every turn and every standing, but not their marks. */
  outline: Scorebook;
  /** If marks were asked for, it has all those of `whose`. */
  book: Scorebook;
  whose: Whose;
}

/**
 * A whole scorebook is large, and a hall's phones all ask at once. So an outline comes first, which
 * tells whether the visitor is a player, who sees only their own record unless they ask for others.
 */
export function useBooks(gameId: string, code: string | null, asked: Whose | null, marks: boolean) {
  const me = you.value?.player_id;

  async function read(): Promise<Books> {
    const { details: outline } = await fetchScorebook(gameId, code, { move: 1 });
    const isPlayer = marks && me !== outline.host;
    const seat = outline.standings.find(({ table, player_id }) =>
      asked ? table === asked : isPlayer && player_id === me,
    );
    const book = marks && (await fetchScorebook(gameId, code, seat && { table: seat.table }));
    return { outline, book: book ? book.details : outline, whose: seat?.table ?? 'all' };
  }

  // What is on the screen stays there while it is read again.
  const shown = useRef<{ value: Books } | null>(null);
  const answer = useAnswer(read, [asked, me]);
  shown.current = answer.got ?? shown.current;
  useCatchUp(() => answer.got?.value.book.status === 'finished' || answer.retry());
  return { answer: { ...answer, got: shown.current }, isCurrent: !!answer.got };
}
