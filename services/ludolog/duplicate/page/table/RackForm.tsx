/** Where a host types the next rack. It is checked here first, so that a fault comes with choices. */

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { reasonOf } from '@webclient/api/http';
import { Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import { LetterField } from '../laying/LetterField';
import type { ServedGame } from '../play/servedGame';
import { isHost } from '../play/sitting';
import { courseOf, useStocks } from '../play/stocks';
import { tableText } from '../play/text/text';
import { checkTyped } from '../rules/drawing';
import { badMove, readTiles } from '../rules/notation';
import { rackSize } from '../rules/tiles';
import { text } from '../text/text';

const IRREGULARITIES = ['short_rack', 'kept_missing', 'unbalanced_rack'];

interface RackFormProps {
  game: ServedGame;
  /** False while the host is typing something else. */
  takesFocus?: boolean;
}

function DueRack({ game, takesFocus = true }: RackFormProps) {
  const view = game.view.value;
  const stock = useStocks(view)[view.turns.length];
  const start = stock.kept && `${stock.kept}+`;
  const [typed, setTyped] = useState(start);
  const [tried, setTried] = useState<string | null>(null);
  const { run, busy, error } = useAction();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (takesFocus) field.current?.focus({ preventScroll: true });
  }, []);

  function open(asked?: 'redraw' | 'irregular'): void {
    setTried(typed);
    run(async () => {
      const draw = asked ?? (typed.trim().startsWith('-') ? 'redraw' : undefined);
      if (!/[^\s+-]/.test(typed)) throw badMove('rack');
      const rack = readTiles(typed, rackSize(stock.formula));
      // Earlier rules know nothing of `draw`, and take any rack that is in the bag.
      if (view.rules < 3) return game.send({ type: 'next', rack });
      checkTyped(stock, rack, draw);
      await game.send({ type: 'next', rack, draw });
    });
  }

  function retype(from: string): void {
    setTyped(from);
    setTried(null);
    field.current?.focus();
  }

  function drawFromBag(): void {
    setTried(typed);
    run(() => game.send({ type: 'next' }));
  }

  const choice = (label: string, act: () => void) => (
    <button type="button" class="button" onClick={act}>
      {label}
    </button>
  );
  const fault = tried === typed ? error : null;
  const reason = reasonOf(fault) ?? '';
  return (
    <div class="stack dup-rack-form">
      {view.no_move && <p class="problem">{text().noMoveWith(view.no_move)}</p>}
      <form
        class="dup-form"
        onSubmit={(event) => {
          event.preventDefault();
          open();
        }}
      >
        <LetterField inputRef={field} label={text().nextRack} value={typed} onChange={setTyped} />
        <button class="button" aria-busy={busy}>
          {text().openMove}
        </button>
      </form>
      <Problem error={fault} />
      {IRREGULARITIES.includes(reason) && (
        <div class="cluster">
          {choice(tableText().retype, () => retype(start))}
          {reason === 'kept_missing'
            ? choice(tableText().wasRedrawn, () => open('redraw'))
            : choice(tableText().redraw, () => retype('-'))}
          {choice(tableText().openAnyway, () => open('irregular'))}
        </div>
      )}
      <p class="aside">
        {text().nextRackWhy}{' '}
        <button class="dup-link" onClick={drawFromBag}>
          {tableText().drawFromBag}
        </button>
      </p>
    </div>
  );
}

/** Nothing, unless this host has a rack to type just now. */
export function RackForm(props: RackFormProps) {
  const view = props.game.view.value;
  const isDue = ['waiting', 'review'].includes(view.status) && !view.played_out;
  if (!isDue || view.options.source !== 'typed' || !isHost(props.game)) return null;
  return <DueRack key={courseOf(view)} {...props} />;
}
