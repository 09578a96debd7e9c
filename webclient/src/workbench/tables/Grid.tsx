/** A table of any size. Only the cells in sight, and a margin of them, are in the page. */

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { cellInFocus, goToNode, net } from '../desk/desk';
import { shortName } from '../drawing/captions';
import { clamp } from '../drawing/geometry';
import { ARROWS } from '../drawing/Viewport';
import { NodeName } from '../editor/lists';
import { kindOf, labelOf, remembered, type Net, type NetNode, type Transition } from '../net/net';
import '../styles/tables.css';

const ROW_HEIGHT = 30;
const LETTER_WIDTH = 7;
const MARGIN = 2;
/** Tab goes through a small table cell by cell, and past a larger one. */
const MOST_TAB_STOPS = 100;

interface GridProps<Row, Column> {
  label: string;
  /** The marking has one row, which is no transition's, and so have the priorities. */
  rows: Row[];
  /** The heading of such a row. */
  symbol?: string;
  columns: Column[];
  selected: readonly string[];
  /** A cell to scroll to whenever this object changes. */
  wanted: { row: number; column: number } | null;
  children: (row: Row, column: Column, tabIndex: number) => ComponentChildren;
}

/** Wide enough for the longest heading, within reason. */
function widthFor(headings: string[], least: number, most: number): number {
  const letters = headings.reduce((longest, { length }) => Math.max(longest, length), 0);
  return clamp(letters * LETTER_WIDTH + 12, least, most);
}

const widthsOf = remembered((of: Net) => ({
  heading: widthFor(
    of.transitions.map(({ id, name }) => (name && name !== id ? `${id} ${name}` : id)),
    44,
    124,
  ),
  place: widthFor(
    of.places.map(({ id }) => shortName(of, id)),
    34,
    92,
  ),
  transition: widthFor(
    of.transitions.map(({ id }) => shortName(of, id)),
    34,
    92,
  ),
}));

function span(offset: number, length: number, size: number, count: number) {
  const first = Math.max(0, Math.min(count - 1, Math.ceil(offset / size)));
  const end = Math.ceil((offset + length) / size) + MARGIN;
  return { first, start: Math.max(0, first - MARGIN - 1), end };
}

/** Sideways, the caret first crosses the cell's own text. */
function moveFocus(event: KeyboardEvent): void {
  const input = event.target as HTMLInputElement;
  const way = ARROWS[event.key === 'Enter' ? 'ArrowDown' : event.key];
  const atEdge = way?.x === 1 ? input.selectionEnd === input.value.length : !input.selectionStart;
  const cell = input.closest('td');
  if (!way || !cell || event.shiftKey || (way.x && !atEdge)) return;
  const row = cell.closest('table')?.rows[(cell.closest('tr')?.rowIndex ?? 0) + way.y];
  const next = row?.cells[cell.cellIndex + way.x]?.querySelector('input');
  event.preventDefault();
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

export function Grid<Row extends Transition | null, Column extends NetNode>(
  props: GridProps<Row, Column>,
) {
  const { label, rows, symbol, columns, selected, wanted, children } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const [seen, setSeen] = useState({ left: 0, top: 0, width: 0, height: 0 });
  const { heading, ...widths } = widthsOf(net.value);
  const column = widths[columns.length ? kindOf(columns[0]) : 'place'];

  function measure(): void {
    if (!scroller.current) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = scroller.current;
    setSeen({ left: scrollLeft, top: scrollTop, width: clientWidth, height: clientHeight });
  }

  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(scroller.current as Element);
    measure();
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (!wanted) return;
    const left = (wanted.column + 0.5) * column - (seen.width - heading) / 2;
    scroller.current?.scrollTo(left, (wanted.row + 1) * ROW_HEIGHT - seen.height / 2);
  }, [wanted]);

  const across = span(seen.left, seen.width, column, columns.length);
  const down = span(seen.top, seen.height, ROW_HEIGHT, rows.length);
  const shown = columns.slice(across.start, across.end);
  const small = rows.length * columns.length <= MOST_TAB_STOPS;
  const isStop = (row: Row, node: Column) =>
    small || (row === rows[down.first] && node === columns[across.first]);
  const lit = (node: Column | Row) => (node && selected.includes(node.id) ? 'lit' : undefined);

  return (
    <div
      class="grid"
      ref={scroller}
      style={{ '--heading': `${heading}px`, '--column': `${column}px` }}
      onScroll={measure}
    >
      <div
        style={{
          width: `${heading + columns.length * column}px`,
          height: `${(rows.length + 1) * ROW_HEIGHT}px`,
          padding: `${down.start * ROW_HEIGHT}px 0 0 ${across.start * column}px`,
        }}
      >
        <table
          aria-label={label}
          aria-rowcount={rows.length + 1}
          aria-colcount={columns.length + 1}
          style={{ width: `${heading + shown.length * column}px` }}
          onKeyDown={moveFocus}
          onFocusOut={() => (cellInFocus.value = null)}
        >
          <thead>
            <tr aria-rowindex={1}>
              <td />
              {shown.map((node) => (
                <th
                  key={node.id}
                  scope="col"
                  class={lit(node)}
                  title={labelOf(node)}
                  onClick={() => goToNode(node.id)}
                >
                  {shortName(net.value, node.id)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(down.start, down.end).map((row, n) => (
              <tr key={row?.id} class={lit(row)} aria-rowindex={down.start + n + 2}>
                <th scope="row" title={row?.name} onClick={() => row && goToNode(row.id)}>
                  {row ? <NodeName id={row.id} /> : symbol}
                </th>
                {shown.map((node) => (
                  <td
                    key={node.id}
                    class={lit(node)}
                    onFocusIn={() => (cellInFocus.value = row ? [row.id, node.id] : [node.id])}
                  >
                    {children(row, node, isStop(row, node) ? 0 : -1)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
