import { useEffect } from 'preact/hooks';
import { duration } from '@webclient/i18n/format';
import { playSound } from '@webclient/shell/sound';
import { Icon } from '@webclient/ui/Icon';
import { Word } from '../board/Tile';
import { isTop } from '../rules/results';
import { faults, text } from '../text/text';
import type { Result, Turn, View } from '../wire';
import { TOP_FOUND } from './sounds';

function told(result: Result, turn: Turn, { options, lexicon }: View): string {
  if (isTop(result, turn)) {
    return options.topping ? text().foundIn(duration(result.ms ?? 0, 1)) : text().found;
  }
  if (!result.move) return text().noAnswer;
  if (!result.unknown.length) return text().missedBy(result.score, turn.top - result.score);
  const facts = { words: result.unknown.join(' '), lexicon: lexicon.name };
  return `${text().zero} ${faults().unknown_word(facts)}`;
}

/** How the last closed move went. */
export function Verdict({ view, personal = true }: { view: View; personal?: boolean }) {
  const turn = view.turns[view.turns.length - 1];
  const result = personal ? view.you?.results.at(-1) : undefined;
  const found = result !== undefined && isTop(result, turn);
  const [best] = turn.tops;
  useEffect(() => {
    if (found && view.status === 'review') playSound(TOP_FOUND);
  }, []);
  return (
    <div class="dup-verdict" data-found={found} role="status">
      <p>
        <span class="aside">{text().top}</span> <Word word={best.word} /> {best.coord} ·{' '}
        <b>{best.score}</b>
      </p>
      {result && (
        <p>
          {found && <Icon name="trophy" />} {told(result, turn, view)}{' '}
          {result.solo && <span class="badge">{text().solo}</span>}
        </p>
      )}
      {view.options.table && <p class="aside">{text().finders(turn.finders ?? 0)}</p>}
    </div>
  );
}
