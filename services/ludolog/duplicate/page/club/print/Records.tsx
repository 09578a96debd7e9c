import { number, percentage } from '@webclient/i18n/format';
import { Word } from '../../board/Tile';
import { signed } from '../../text/figures';
import { text } from '../../text/text';
import type { Move } from '../../wire';
import { reasonsFor } from '../reasons';
import { clubText } from '../text/text';
import type { Scorebook } from '../wire';
import { Circumstances, runningTotals, type PaperProps } from './paper';
import { printText } from './text/text';

type Line = Scorebook['standings'][number];

function Laid({ move }: { move: Move | null }) {
  if (!move) return <>–</>;
  return (
    <>
      <Word word={move.word} /> {move.coord}
    </>
  );
}

function Marks({ turns, line: { marks } }: Pick<Scorebook, 'turns'> & { line: Line }) {
  const words = printText();
  const totals = runningTotals(marks.map(({ points }) => points));
  return (
    <table class="dup-paper-marks">
      <thead>
        <tr>
          <th>{text().no}</th>
          <th class="wide-only">{text().draw}</th>
          <th>{text().top}</th>
          <th class="figure">{words.score}</th>
          <th>{words.played}</th>
          <th class="figure">{words.points}</th>
          <th class="figure wide-only">{text().negativeShort}</th>
          <th class="figure wide-only">{words.runningTotal}</th>
        </tr>
      </thead>
      <tbody>
        {' '}
        {turns.map(({ draw, placed, top }, index) => {
          const mark = marks[index];
          const reasons = reasonsFor(mark).join(' ');
          return (
            <tr key={index}>
              <td>{index + 1}</td>
              <td class="wide-only" translate={false}>
                {draw}
              </td>
              <td>
                <Laid move={placed} />
              </td>
              <td class="figure">{top}</td>
              <td>
                <Laid move={mark.move} /> {reasons && <small>{reasons}</small>}
              </td>
              <td class="figure strong">{mark.points}</td>
              <td class="figure wide-only">{mark.points !== top && signed(mark.points - top)}</td>
              <td class="figure wide-only">{number(totals[index])}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** In the order of the tables, which is how they are handed out. */
export function Records({ title, book, roster, players }: PaperProps & { players: number }) {
  if (!book.turns.length) return <p>{text().noMoveYet}</p>;
  if (!book.standings.length) return <p>{text().nobodyYet}</p>;
  const words = printText();
  const lines = [...book.standings].sort((a, b) => a.table - b.table);
  return (
    <>
      {lines.map((line) => (
        <article key={line.table} class="dup-paper-record">
          <h2>
            <bdi>{roster.nameOf(line)}</bdi>{' '}
            <small>
              {[clubText().table(line.table), roster.categoryOf(line)].filter(Boolean).join(' · ')}
            </small>
          </h2>
          <p>
            <bdi>{title}</bdi> · <Circumstances book={book} />
          </p>
          <Marks turns={book.turns} line={line} />
          <p class="strong">
            {[
              words.total(number(line.total), number(book.tops)),
              `${text().negative} ${signed(line.negative)}`,
              percentage(line.percent),
              words.rank(line.rank, players),
            ].join(' · ')}
          </p>
        </article>
      ))}
    </>
  );
}
