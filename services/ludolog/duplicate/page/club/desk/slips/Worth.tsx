import { Word } from '../../../board/Tile';
import { reasonsFor } from '../../reasons';
import { clubText } from '../../text/text';
import type { Mark, WrittenSlip } from '../../wire';
import { slipText } from '../text/text';
import type { Action } from './prompt';

export type NameOf = (table: number) => string;

/** Such as `1, 4, 7–9`. */
export function listed(tables: number[]): string {
  return tables
    .map((table, at) => {
      const [follows, leads] = [tables[at - 1] === table - 1, tables[at + 1] === table + 1];
      return follows ? (leads ? '' : `–${table}`) : `${at ? ', ' : ''}${table}`;
    })
    .join('');
}

export function Who({ tables, nameOf }: { tables: number[]; nameOf: NameOf }) {
  const name = tables.length > 1 ? slipText().players(tables.length) : nameOf(tables[0]);
  if (name === clubText().table(tables[0])) return <b class="desk-who">{name}</b>;
  return (
    <span class="desk-who">
      <b>{listed(tables)}</b> <bdi>{name}</bdi>
    </span>
  );
}

/** A slip as it is entered, with its points and the reasons for them. */
export function Worth({ mark }: { mark: Mark }) {
  const { move, unknown, zero, points, by } = mark;
  const word = move && <Word word={move.word} />;
  return (
    <span class="desk-worth">
      <span>
        {unknown.length || zero ? <s>{word}</s> : word} {move && `${move.coord} · `}
        {(by || points > 0) && <b>{points}</b>}{' '}
        {by === 'phone' && <span class="badge">{slipText().byPhone}</span>}
      </span>{' '}
      <span class="desk-reasons">{reasonsFor(mark).join(' ')}</span>
    </span>
  );
}

/** A slip that has not been marked yet. */
export function Unmarked({ slip }: { slip: WrittenSlip }) {
  const { word, coord, claimed, zero, warning, penalty } = slip;
  const words = clubText();
  const parts = [
    coord,
    claimed !== undefined && slipText().claims(claimed),
    zero && words.because(words.zero, words.zeros[zero]),
    warning && words.because(words.warning, words.warnings[warning]),
    penalty && words.because(words.penalty, words.penalties[penalty]),
  ];
  return (
    <span>
      {word && <Word word={word} />} {parts.filter(Boolean).join(' · ')}
    </span>
  );
}

/** A click on one of these leaves the focus in the line. */
export const keepFocus = (event: Event): void => event.preventDefault();

export function Actions({ actions }: { actions: Action[] }) {
  return (
    <span class="desk-actions">
      {actions.map(({ label, act }) => (
        <button
          key={label}
          class="button"
          onMouseDown={keepFocus}
          onClick={({ detail: clicks }) => clicks <= 1 && act()}
        >
          {label}
        </button>
      ))}
    </span>
  );
}
