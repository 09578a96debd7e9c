/** Where slips are entered, for the move that this corrector has reached. */

import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '@webclient/ui/Icon';
import { Word } from '../../../board/Tile';
import { slipText } from '../text/text';
import { Entries } from './Entries';
import { holdsSlip } from './marks';
import type { Prompt } from './prompt';
import { SlipField } from './SlipField';
import { keepFocus, type NameOf } from './Worth';

interface SlipsProps {
  prompt: Prompt;
  nameOf: NameOf;
}

function Head({ prompt }: Pick<SlipsProps, 'prompt'>) {
  const move = prompt.move.value;
  const turn = prompt.queue.game.view.value.turns.at(move - 1);
  const words = slipText();
  return (
    <div class="desk-move" data-new={prompt.hasMovedOn.value} onMouseDown={keepFocus}>
      <IconButton icon="back" label={words.earlier} onClick={() => prompt.goTo(move - 1)} />
      <div aria-live="polite">
        <h2>{words.slipsOf(move)}</h2>
        {turn ? (
          <p>
            {turn.draw} · <Word word={turn.placed.word} /> {turn.placed.coord} · <b>{turn.top}</b>
          </p>
        ) : (
          <p>{words.notPlaced}</p>
        )}
      </div>
      <IconButton icon="forward" label={words.later} onClick={() => prompt.goTo(move + 1)} />
    </div>
  );
}

function Missing({ prompt, nameOf }: SlipsProps) {
  const [move, { queue }, words] = [prompt.move.value, prompt, slipText()];
  const served = queue.game.view.value.missing;
  const missing = queue.missing(move);
  const others = served
    .map((tables, at) => ({ move: at + 1, count: tables.length }))
    .filter((other) => other.count && other.move !== move);
  const append = (table: number) =>
    prompt.write(`${prompt.typed.peek().trim()}; ${table} `.replace(/^; /, ''));
  const silent = (queue.marks.all(move) ?? []).filter(([, mark]) => mark.by && !holdsSlip(mark));
  const listed = (label: string, tables: number[]) =>
    served[move - 1] &&
    tables.length > 0 && (
      <div role="group" aria-label={label}>
        <b>{label}</b>
        {tables.map((table) => (
          <button key={table} tabIndex={-1} title={nameOf(table)} onClick={() => append(table)}>
            {table}
          </button>
        ))}
      </div>
    );
  return (
    <div class="desk-missing" onMouseDown={keepFocus}>
      {served[move - 1] && prompt.isComplete && (
        <p class="good strong" role="status">
          {words.complete(move)} {served[move] && words.enterGoesOn(move + 1)}
        </p>
      )}
      {listed(words.missing(missing.length), missing)}
      {listed(
        words.silentPhones,
        silent.map(([table]) => table),
      )}
      {others.length > 0 && (
        <div>
          <b>{words.elsewhere}</b>
          {others.map((other) => (
            <button key={other.move} onClick={() => prompt.goTo(other.move)}>
              {words.missingIn(other.move, other.count)}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

function KeyHelp() {
  return (
    <details class="dup-more desk-help">
      <summary>{slipText().keys}</summary>
      <dl>
        {slipText().help.map(([keys, effect]) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
      <p class="aside">{slipText().keypads}</p>
    </details>
  );
}

export function Slips({ onLeave, ...props }: SlipsProps & { onLeave: () => void }) {
  const { prompt } = props;
  const { turns, standings } = prompt.queue.game.view.value;
  const move = prompt.move.value;
  useEffect(() => {
    prompt.queue.marks.forgetAfter(turns.length);
    if (move <= turns.length) prompt.queue.marks.follow(move);
  }, [move, turns, standings]);

  // Only someone who was waiting for this word is taken on to it.
  const placed = useRef(turns.length);
  useLayoutEffect(() => {
    const wasWaiting = move === placed.current && !prompt.isAtWork;
    if (turns.length > placed.current && wasWaiting) prompt.goTo(move + 1);
    placed.current = turns.length;
  }, [turns.length]);

  return (
    <section class="card desk-entry">
      <Head prompt={prompt} />
      <SlipField {...props} onLeave={onLeave} />
      <Entries {...props} />
      <Missing {...props} />
      <KeyHelp />
    </section>
  );
}
