import { useState } from 'preact/hooks';
import { useAnswer } from '@webclient/ui/Await';
import { page } from '../addresses';
import { solve } from '../routes';
import { rowsOf } from '../rules/board';
import type { Move } from '../wire';
import type { Study } from './problem';

const MOST_MOVES = 100;

/** The moves of a position. They, and any failure to get them, go when the position changes. */
export function useSearch(study: Study) {
  const [latest, setLatest] = useState<Study | null>(null);
  const [rank, setRank] = useState(0);
  const asked = latest && page.analysis(latest) === page.analysis(study) ? latest : null;
  const { got, error } = useAnswer(
    async () => asked && solve({ ...asked, board: rowsOf(asked.board), limit: MOST_MOVES }),
    [asked],
  );
  const solved = got?.value ?? null;
  return {
    solved,
    shown: solved?.moves.at(rank),
    error,
    busy: Boolean(asked && !got && !error),
    start(position: Study): void {
      setLatest(position);
      setRank(0);
    },
    show: (move: Move) => setRank(solved?.moves.indexOf(move) ?? 0),
    clear: () => setLatest(null),
  };
}
