/** One player's move, and why it is worth what it is. */

import { Word } from '../board/Tile';
import { reasonsFor } from '../club/reasons';
import { clubText } from '../club/text/text';
import { isMark } from '../rules/results';
import { signed } from '../text/figures';
import { text } from '../text/text';
import type { Result } from '../wire';

export function Played({ result }: { result: Result }) {
  const { move, score, unknown, solo, zero, by, warning, deduction = 0, points } = result;
  if (result.absence && !score) return <>–</>;
  if (!move && !by && !score) return <>{text().passed}</>;
  const word = move && <Word word={move.word} />;
  const bonus = points === undefined ? undefined : points + deduction - score;
  return (
    <>
      {move && (
        <>
          {unknown.length || zero ? <s>{word}</s> : word} {move.coord} ·{' '}
        </>
      )}
      {score} {solo && <span class="badge">{text().solo(bonus)}</span>}{' '}
      {(warning || result.penalty) && (
        <span class="badge">
          {result.penalty ? clubText().penalty : clubText().warning}{' '}
          {deduction > 0 && signed(-deduction)}
        </span>
      )}
    </>
  );
}

/** There are none for a result that no arbiter has marked. */
export const reasonsOf = (result?: Result): string[] =>
  result && isMark(result) ? reasonsFor(result) : [];

export function Reasons({ result }: { result?: Result }) {
  const reasons = reasonsOf(result);
  return reasons.length ? <p class="dup-reasons">{reasons.join(' ')}</p> : null;
}
