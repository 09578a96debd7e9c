import { useEffect } from 'preact/hooks';
import { duration } from '@webclient/i18n/format';
import { playSound } from '@webclient/shell/sound';
import { Icon } from '@webclient/ui/Icon';
import { Word } from '../board/Tile';
import { awaitsSlips, isMark, isTop } from '../rules/results';
import { points } from '../text/figures';
import { faults, text } from '../text/text';
import type { Result, Turn, View } from '../wire';
import { Reasons } from './Played';
import { WarningsLeft } from './Seat';
import { TOP_FOUND } from './sounds';
import { tableText } from './text/text';

function told(result: Result, turn: Turn, { options, lexicon }: View): string {
  if (result.score > turn.top) return tableText().beatsBy(result.score, result.score - turn.top);
  if (result.absence) return tableText().youScore(result.score);
  if (isTop(result, turn)) {
    return options.topping ? text().foundIn(duration(result.ms ?? 0, 1)) : text().found;
  }
  const scores = isMark(result) ? result.score > 0 : result.move && !result.unknown.length;
  if (scores) return text().missedBy(result.score, turn.top - result.score);
  if (isMark(result)) return tableText().youScore(0);
  if (!result.move) return text().noAnswer;
  const facts = { words: result.unknown.join(' '), lexicon: lexicon.name };
  return `${text().zero} ${faults().unknown_word(facts)}`;
}

function finders(view: View): string {
  const found = view.turns.at(-1)?.finders ?? 0;
  return awaitsSlips(view) ? tableText().foundSoFar(found) : text().finders(found);
}

/** How the last closed move went. */
export function Verdict({ view }: { view: View }) {
  const { turns, options } = view;
  const turn = turns[turns.length - 1];
  const result = view.you?.results.at(-1);
  const found = result !== undefined && isTop(result, turn);
  const best = turn.placed.score === turn.top ? turn.placed : turn.tops[0];
  useEffect(() => {
    if (found && view.status === 'review') playSound(TOP_FOUND);
  }, []);
  return (
    <div class="dup-verdict" data-found={found} role="status">
      <p>
        <span class="aside">{options.table ? tableText().topOf(turns.length) : text().top}</span>{' '}
        <Word word={best.word} /> {best.coord} · <b>{best.score}</b>
      </p>
      {result && (
        <p>
          {found && <Icon name="trophy" />} {told(result, turn, view)}{' '}
          {result.solo && !isMark(result) && <span class="badge">{text().solo()}</span>}
        </p>
      )}
      <Reasons result={result} />
      {result && isMark(result) && result.points !== result.score && (
        <p class="strong">{tableText().counts(points(result.points))}</p>
      )}
      {result?.warning && <WarningsLeft view={view} />}
      {options.table && <p class="aside">{finders(view)}</p>}
    </div>
  );
}
