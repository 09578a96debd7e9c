import { number, score } from '../../i18n/format';
import { t } from '../../i18n/shell';
import { to } from '../../shell/router';
import type { ContestRow, Format, MatchRow, Row } from '../api';
import { text } from '../text/text';
import { useShowing } from './context';
import { EntrantRow, Medal } from './EntrantRow';
import { pageOf } from './paging';

type TieBreak = keyof ReturnType<typeof text>['tieBreaks'];

const TIE_BREAKS: Partial<Record<Format, TieBreak[]>> = {
  swiss: ['buchholz', 'sonnebornBerger'],
  'round-robin': ['amongTied', 'sonnebornBerger'],
};

const exactly = (value: number) => number(value, String(value).split('.')[1]?.length ?? 0);

function MatchCells({ row: [, , points, wins, draws, losses, ...tieBreaks] }: { row: MatchRow }) {
  return (
    <>
      <td class="figure strong">{exactly(points)}</td>
      <td class="figure wide-only">{[wins, draws, losses].join('–')}</td>
      {tieBreaks.map((value) => (
        <td class="figure aside">{exactly(value)}</td>
      ))}
    </>
  );
}

function ContestCells({
  row: [, , best, attempts, cost, game],
  unit,
}: {
  row: ContestRow;
  unit: string;
}) {
  const figure = best === null ? '–' : score(best, unit);
  return (
    <>
      <td class="figure strong">{game ? <a href={to.replay(game)}>{figure}</a> : figure}</td>
      <td class="figure">{attempts}</td>
      {unit === 'wins' && <td class="figure aside">{cost !== null && number(cost)}</td>}
    </>
  );
}

export function Table({ stage, rows }: { stage: number; rows: Row[] }) {
  const { bulletin, games, me, sought } = useShowing();
  const { format } = bulletin.terms.stages[stage - 1];
  const unit = bulletin.stages[stage - 1].unit ?? '';
  const units: Record<string, string | undefined> = t().units;
  const tieBreaks = (TIE_BREAKS[format] ?? []).map((name) => text().tieBreaks[name]);
  const { shown, pager } = pageOf(
    rows,
    'page',
    rows.findIndex((row) => row[0] === (sought ?? me)),
  );
  const cost = unit === 'wins' && games[bulletin.terms.game]?.words().cost;
  const isContest = format === 'contest';
  return (
    <section class="card stack" aria-label={text().table}>
      <table class="tournament-table">
        <thead>
          <tr>
            <th>{t().rank}</th>
            <th>{t().player}</th>
            <th class="figure">{isContest ? (units[unit] ?? unit) : text().points}</th>
            <th class={isContest ? 'figure' : 'figure wide-only'}>
              {isContest ? text().listOf.contest : text().record}
            </th>
            {unit === 'wins' && <th class="figure">{cost}</th>}
            {tieBreaks.map(({ short, name }) => (
              <th class="figure">
                <abbr title={name}>{short}</abbr>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <EntrantRow
              key={row[0]}
              entrant={row[0]}
              lead={<Medal place={row[1]} isEarned={!!row[2]} />}
            >
              {isContest ? (
                <ContestCells row={row as ContestRow} unit={unit} />
              ) : (
                <MatchCells row={row as MatchRow} />
              )}
            </EntrantRow>
          ))}
        </tbody>
      </table>
      {pager}
      <div class="aside">
        <p>
          {cost
            ? text().fewestWins(cost)
            : text().scoring[isContest ? 'contest' : format === 'arena' ? 'arena' : 'rounds']}
        </p>
        <ol>
          {tieBreaks.map(({ short, name, why }) => (
            <li>
              <b>
                {name} ({short})
              </b>{' '}
              {why}
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
