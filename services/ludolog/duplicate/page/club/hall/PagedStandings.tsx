import { useEffect, useState } from 'preact/hooks';
import { duration, number, percentage } from '@webclient/i18n/format';
import { useListener } from '@webclient/ui/useListener';
import { Played } from '../../play/Played';
import { signed } from '../../text/figures';
import { text } from '../../text/text';
import type { View } from '../../wire';
import type { Roster } from '../roster/useRoster';
import { clubText } from '../text/text';
import { hallText } from './text/text';

const ROWS = 10;
const PAGE_MS = 6000;
const STEPS: Record<string, number> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

/** It turns by itself, and by the keys that a presenter's remote sends. */
function usePage(pages: number, isOver: boolean): number {
  const [turned, setTurned] = useState(0);
  const page = turned < pages ? turned : 0;
  const turn = (step: number) => setTurned((page + step + pages) % pages);
  useEffect(() => setTurned(0), [isOver]);
  useEffect(() => {
    const timer = setTimeout(() => turn(1), PAGE_MS);
    return () => clearTimeout(timer);
  }, [page, pages]);
  useListener('keydown', ({ key }) => key in STEPS && turn(STEPS[key]));
  return page;
}

function headingOf({ status, turns, missing }: View): string {
  const lacking = missing.flat().length;
  if (status === 'finished') return hallText().finalStandings;
  if (!turns.length) return text().tabs.standings;
  return lacking ? hallText().provisional(lacking) : hallText().standingsAfter(turns.length);
}

/** Before there is anything to rank, it shows who sits where. */
export function PagedStandings({ view, roster }: { view: View; roster: Roster }) {
  const { standings, turns, options, status } = view;
  const pages = Math.max(1, Math.ceil(standings.length / ROWS));
  const page = usePage(pages, status === 'finished');
  const isRanked = turns.length > 0;
  const showsWords = isRanked && !options.arbitration && status !== 'thinking';
  const listed = isRanked
    ? standings
    : [...standings].sort((a, b) => (a.table ?? 0) - (b.table ?? 0));
  return (
    <section class="dup-wall-standings">
      <h2>
        <span>{standings.length ? headingOf(view) : text().nobodyYet}</span>
        {pages > 1 && <span>{`${page + 1}/${pages}`}</span>}
      </h2>
      <table>
        <tbody>
          {listed.slice(page * ROWS, (page + 1) * ROWS).map((it) => (
            <tr key={it.table ?? it.player_id}>
              {isRanked && <td>{it.rank}</td>}
              <th scope="row">
                <bdi>{roster.nameOf(it)}</bdi>
              </th>
              {showsWords && (
                <td class="dup-wall-wide">{it.last && <Played result={it.last} />}</td>
              )}
              {isRanked ? (
                <>
                  <td class="strong">{options.topping ? duration(it.ms, 1) : number(it.total)}</td>
                  <td>{signed(it.negative)}</td>
                  {!showsWords && <td class="dup-wall-wide">{percentage(it.percent, 1)}</td>}
                </>
              ) : (
                <td>{it.table && clubText().table(it.table)}</td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
