import { dateTime } from '@webclient/i18n/format';
import { lexiconName } from '../../text/figures';
import { text } from '../../text/text';
import type { Roster } from '../roster/useRoster';
import type { Scorebook } from '../wire';
import { printText } from './text/text';

export interface PaperProps {
  title: string;
  book: Scorebook;
  roster: Roster;
}

/** What kind of game it is, and whether its figures may still change. */
export function Circumstances({ book }: { book: Scorebook }) {
  const { began, formula, lexicon, status, quit, turns } = book;
  const caveat = quit ? text().givenUp : status !== 'finished' && printText().soFar(turns.length);
  return (
    <>
      {[began && dateTime(began), text().formulas[formula], lexiconName(lexicon.name)]
        .filter(Boolean)
        .join(' · ')}
      {caveat && <b> · {caveat}</b>}
    </>
  );
}

export const runningTotals = (scores: number[]): number[] =>
  scores.map((_, index) => scores.slice(0, index + 1).reduce((sum, score) => sum + score));
