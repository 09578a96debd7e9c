import { useState } from 'preact/hooks';
import { t } from '@webclient/i18n/shell';
import { to } from '@webclient/shell/router';
import type { Result } from '../match/wire';
import { TeamMark } from '../render/Team';
import { attackPerMinute, piecesPerSecond, points } from '../text/figures';
import { text } from '../text/text';
import { byPlace, type Table } from './verdict';

const MOST_SHOWN_WHOLE = 8;
const LEADERS = 5;

export function Standings({ match, seat, names, results }: Table & { results: Result[] }) {
  const { mode, seats } = match;
  const [whole, setWhole] = useState(seats.length <= MOST_SHOWN_WHOLE);
  const shown = byPlace(match).filter((other, rank) => whole || rank < LEADERS || other === seat);
  return (
    <div>
      <div class="standings">
        <table>
          <thead>
            <tr>
              <td />
              <th>{t().player}</th>
              <th class="figure">{text().stats.pps}</th>
              <th class="figure">{mode === 'race' ? text().stats.score : text().stats.apm}</th>
              {'faults' in results[0].stats && (
                <th class="figure wide-only">{text().stats.faults}</th>
              )}
            </tr>
          </thead>
          <tbody>
            {shown.map((other) => {
              const { player, team } = seats[other];
              const { place, stats } = results[other];
              return (
                <tr key={other} class={other === seat ? 'yours' : undefined}>
                  <td class="tight">
                    <span class="medal" data-place={place}>
                      {place}
                    </span>
                  </td>
                  <th scope="row">
                    <TeamMark team={team} />{' '}
                    <a href={player ? to.player(player) : undefined}>
                      <bdi>{names[other]}</bdi>
                    </a>
                  </th>
                  <td class="figure">{piecesPerSecond(stats.pieces, stats.frames)}</td>
                  <td class="figure">
                    {mode === 'race'
                      ? points(mode, stats.score)
                      : attackPerMinute(stats.attack, stats.frames)}
                  </td>
                  {stats.faults !== undefined && <td class="figure wide-only">{stats.faults}</td>}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      {seats.length > MOST_SHOWN_WHOLE && (
        <button class="badge show-all" onClick={() => setWhole(!whole)}>
          {whole ? text().showLeaders : text().showAll(seats.length)}
        </button>
      )}
    </div>
  );
}
