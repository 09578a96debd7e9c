/** What has become of the latest lines: the questions that they raise, and their echoes. */

import { explain } from '@webclient/i18n/shell';
import { Icon } from '@webclient/ui/Icon';
import { slipText } from '../text/text';
import { actionsOn, choicesFor, letterOf } from './choices';
import type { Entry, Trouble } from './entry';
import { needsALook } from './marks';
import type { Action, Prompt } from './prompt';
import { Actions, keepFocus, listed, Unmarked, Who, Worth, type NameOf } from './Worth';

const MOST_ECHOES = 4;
const MOST_COMPARED = 5;

interface EntryProps {
  prompt: Prompt;
  nameOf: NameOf;
  entry: Entry;
}

function sentenceOf(trouble: Trouble, { tables }: Entry): string {
  const words = slipText();
  switch (trouble.kind) {
    case 'unknown':
      return words.unknownTable(listed(tables));
    case 'twice':
      return words.twoSlips;
    case 'no_match':
      return words.noMatch(trouble.score);
    case 'where':
      return trouble.places.length ? words.whichSquare : words.liesNowhere;
    case 'misplaced':
      return `${words.cannotLie} ${explain(trouble.error)}`;
    case 'refused':
      return explain(trouble.error);
    default:
      return words.troubles[trouble.kind];
  }
}

function BothSlips({ prompt, nameOf, entry: { move, tables, task } }: EntryProps) {
  return (
    <dl class="desk-both">
      <dt>{slipText().firstSlip}</dt>
      {tables.slice(0, MOST_COMPARED).map((table) => {
        const mark = prompt.queue.marks.of(move, table);
        return (
          <dd key={table}>
            {tables.length > 1 && <Who tables={[table]} nameOf={nameOf} />}{' '}
            {mark && <Worth mark={mark} />}
          </dd>
        );
      })}
      {tables.length > MOST_COMPARED && <dd>…</dd>}
      <dt>{slipText().secondSlip}</dt>
      <dd>{task.type === 'record' && <Unmarked slip={task.slip} />}</dd>
    </dl>
  );
}

function Question({ isOldest, ...props }: EntryProps & { isOldest: boolean }) {
  const { prompt, nameOf, entry } = props;
  const { move, tables, typed, trouble } = entry;
  const pick = isOldest && prompt.line.value.kind === 'empty' ? prompt.pick : undefined;
  function choose({ act, takesName }: Action, index: number): void {
    if (!takesName || !isOldest) return act();
    prompt.retype(prompt.move.peek(), `${letterOf(index)} `);
  }
  return (
    <div class="desk-question" role="alert">
      <p>
        {tables.length > 0 && <Who {...{ tables, nameOf }} />}{' '}
        <span class="badge">{slipText().move(move)}</span> {typed && <code>{typed}</code>}
      </p>
      <p class="strong">{trouble && sentenceOf(trouble, entry)}</p>
      {trouble?.kind === 'twice' && <BothSlips {...props} />}
      <div class="desk-actions">
        {choicesFor(prompt, entry).map((choice, index) => (
          <button
            key={choice.label}
            class={index === pick ? 'button primary' : 'button'}
            aria-current={index === pick}
            onMouseDown={keepFocus}
            onClick={({ detail: clicks }) => clicks <= 1 && choose(choice, index)}
          >
            {isOldest && <kbd class="keyboard-only">{letterOf(index)}</kbd>}
            {choice.label}
          </button>
        ))}
      </div>
    </div>
  );
}

function Echo({ prompt, nameOf, entry }: EntryProps) {
  const { move, tables, typed, state, task } = entry;
  const mark = state === 'done' ? prompt.queue.marks.of(move, tables[0]) : undefined;
  const isDoubtful = !!mark && needsALook(mark);
  return (
    <div class="desk-echo" data-state={state} data-doubtful={isDoubtful}>
      <Icon name={isDoubtful ? 'flag' : mark ? 'check' : state === 'undone' ? 'undo' : 'waiting'} />
      <div>
        {move !== prompt.move.value && <span class="badge">{slipText().move(move)}</span>}{' '}
        {tables.length > 0 && <Who {...{ tables, nameOf }} />}{' '}
        {mark ? <Worth mark={mark} /> : <code>{typed}</code>}{' '}
        {task.type === 'undo' && slipText().undo}
        {state === 'undone' && slipText().undone}
        {isDoubtful && !tables[1] && <Actions actions={actionsOn(prompt, move, tables[0], mark)} />}
      </div>
    </div>
  );
}

export function Entries({ prompt, nameOf }: Omit<EntryProps, 'entry'>) {
  const { entries, marks, sender } = prompt.queue;
  const held = entries.value.filter(({ state }) => state === 'held');
  const seen = new Set<string>();
  const echoes = entries.value
    .filter(({ state }) => state !== 'held')
    // Its move may have been taken back since, or its player moved.
    .filter(({ state, move, tables }) => state !== 'done' || marks.of(move, tables[0]))
    .reverse()
    .filter(({ move, tables, state }) => {
      // An echo shows the mark as it now stands, so an earlier one of that slip would repeat it.
      const slip = `${move} ${tables.join()}`;
      return state !== 'done' || (!seen.has(slip) && seen.add(slip));
    })
    .filter(({ move, tables, state }, at) => {
      const isOfThisMove = state === 'done' && move === prompt.move.value;
      return at < MOST_ECHOES || (isOfThisMove && needsALook(marks.of(move, tables[0])));
    });
  return (
    <>
      {sender.isWaitingForServer.value && (
        <p class="problem" role="status">
          {slipText().serverAway(prompt.queue.unsettled.value - held.length)}
        </p>
      )}
      <div class="desk-entries">
        {held.map((entry, at) => (
          <Question key={entry.id} isOldest={!at} {...{ prompt, nameOf, entry }} />
        ))}
      </div>
      <div class="desk-entries" role="log" aria-label={slipText().entered}>
        {echoes.map((entry) => (
          <Echo key={entry.id} {...{ prompt, nameOf, entry }} />
        ))}
      </div>
    </>
  );
}
