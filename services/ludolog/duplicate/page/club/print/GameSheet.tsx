import { number, percentage } from '@webclient/i18n/format';
import { t } from '@webclient/i18n/shell';
import { Word } from '../../board/Tile';
import { EMPTY, premiumOf, ROWS, rowsOf, SIZE } from '../../rules/board';
import { stocksOf } from '../../rules/stock';
import { signed } from '../../text/figures';
import { text } from '../../text/text';
import type { Scorebook } from '../wire';
import { Circumstances, runningTotals, type PaperProps } from './paper';
import { printText } from './text/text';

function Turns({ book: { turns } }: { book: Scorebook }) {
  const words = printText();
  const totals = runningTotals(turns.map(({ top }) => top));
  if (!turns.length) return <p>{text().noMoveYet}</p>;
  return (
    <table>
      <thead>
        <tr>
          <th>{text().no}</th>
          <th>{text().draw}</th>
          <th>{text().top}</th>
          <th>{words.square}</th>
          <th class="figure">{words.score}</th>
          <th class="figure">{words.runningTotal}</th>
          <th class="figure wide-only">{words.finders}</th>
        </tr>
      </thead>
      <tbody>
        {turns.map(({ draw, placed, top, finders }, index) => (
          <tr key={index}>
            <td>{index + 1}</td>
            <td translate={false}>{draw}</td>
            <td>
              <Word word={placed.word} />
            </td>
            <td>{placed.coord}</td>
            <td class="figure">{top}</td>
            <td class="figure">{number(totals[index])}</td>
            <td class="figure wide-only">{finders}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function FinalBoard({ book: { lexicon, formula, turns } }: { book: Scorebook }) {
  const rows = rowsOf(stocksOf(lexicon.language, formula, turns)[turns.length].board);
  return (
    <table class="dup-paper-board" aria-label={text().board}>
      <thead>
        <tr>
          <td />
          {rows.map((_, column) => (
            <th key={column}>{column + 1}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((letters, row) => (
          <tr key={row}>
            <th scope="row">{ROWS[row]}</th>
            {[...letters].map((letter, column) => (
              <td key={column} data-mark={text().marks[premiumOf(row * SIZE + column)]}>
                {letter !== EMPTY && <Word word={letter} />}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Ranking({ book: { standings }, roster }: Omit<PaperProps, 'title'>) {
  const words = printText();
  return (
    <table>
      <thead>
        <tr>
          <th>{t().rank}</th>
          <th>{t().player}</th>
          <th class="figure wide-only">{words.table}</th>
          <th class="figure">{text().total}</th>
          <th class="figure">{text().negative}</th>
          <th class="figure">%</th>
          <th class="figure wide-only">{words.solos}</th>
          <th class="figure wide-only">{words.warnings}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map((it) => (
          <tr key={it.table}>
            <td>{it.rank}</td>
            <th scope="row">
              <bdi>{roster.nameOf(it)}</bdi> <small>{roster.categoryOf(it)}</small>
            </th>
            <td class="figure wide-only">{it.table}</td>
            <td class="figure strong">{number(it.total)}</td>
            <td class="figure">{signed(it.negative)}</td>
            <td class="figure">{percentage(it.percent)}</td>
            <td class="figure wide-only">{it.solos || ''}</td>
            <td class="figure wide-only">{it.warnings || ''}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function GameSheet({ title, book, roster }: PaperProps) {
  return (
    <>
      <header>
        <h2>{title}</h2>
        <p>
          <Circumstances book={book} />
        </p>
      </header>
      <Turns book={book} />
      <FinalBoard book={book} />
      {book.turns.length > 0 && book.standings.length > 0 && <Ranking {...{ book, roster }} />}
    </>
  );
}
