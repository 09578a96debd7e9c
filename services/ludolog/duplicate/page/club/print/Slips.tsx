import { SIZE } from '../../rules/board';
import { text } from '../../text/text';
import type { Standing } from '../../wire';
import type { Roster } from '../roster/useRoster';
import { printText } from './text/text';

const TO_A_PAGE = 12;
const GRID_ROWS = 3;

const upTo = (length: number): number[] => [...Array(length).keys()];

// Lines, since a printer leaves backgrounds out.
const GRID = [
  ...upTo(GRID_ROWS + 1).map((row) => `M0 ${row}h${SIZE}`),
  ...upTo(SIZE + 1).map((column) => `M${column} 0v${GRID_ROWS}`),
].join('');

interface SlipProps {
  table?: number;
  move?: number;
  name?: string;
}

function Slip({ table, move, name }: SlipProps) {
  const words = printText();
  return (
    <div class="dup-paper-slip">
      <p data-label={words.table}>{table}</p>
      <p data-label={text().move}>{move}</p>
      <p data-label={words.square} />
      <p data-label={words.score} />
      <svg viewBox={`0 0 ${SIZE} ${GRID_ROWS}`} aria-hidden="true">
        <path d={GRID} />
      </svg>
      <small>{words.howToFill}</small>
      <bdi>{name}</bdi>
    </div>
  );
}

interface SlipsProps {
  /** With none, there is one page of slips for anybody. */
  seats: Standing[] | null;
  moves: number;
  roster: Roster;
}

/** Each table has whole pages. Slips that are left over on its last one have no move's number. */
export function Slips({ seats, moves, roster }: SlipsProps) {
  if (seats?.length === 0) return <p>{printText().nobodyOnPaper}</p>;
  const pages = seats?.flatMap((seat) =>
    upTo(Math.ceil(moves / TO_A_PAGE)).map((page) =>
      upTo(TO_A_PAGE).map((index): SlipProps => {
        const move = page * TO_A_PAGE + index + 1;
        return { table: seat.table, name: roster.nameOf(seat), ...(move <= moves && { move }) };
      }),
    ),
  ) ?? [upTo(TO_A_PAGE).map((): SlipProps => ({}))];
  return (
    <>
      {pages.map((slips, page) => (
        <div key={page} class="dup-paper-slips">
          {slips.map((slip, index) => (
            <Slip key={index} {...slip} />
          ))}
        </div>
      ))}
    </>
  );
}
