import { useEffect } from 'preact/hooks';
import { get } from '@webclient/api/http';
import type { Entry, Leaderboard } from '@webclient/api/types';
import { number } from '@webclient/i18n/format';
import { t } from '@webclient/i18n/shell';
import { to } from '@webclient/shell/router';
import { you } from '@webclient/shell/session';
import { Await, useAnswer } from '@webclient/ui/Await';
import { Icon } from '@webclient/ui/Icon';
import { Empty } from '@webclient/ui/states';
import { ENEMIES } from '../art/enemies';
import { SIGNS } from '../art/tokens';
import { text } from '../text/text';
import { HOLD_BOARD } from '../wire/profile';
import { Door, Sheet } from './Sheet';
import type { Desk } from './useDesk';

const TOP = 10;
const REFRESH_MS = 4000;

export function Hold({ profile: { colour, best }, fire }: Desk) {
  const { doors } = text();
  return (
    <Sheet title={doors.hold[0]} poster={colour ?? 0} onBack={() => fire('t19')}>
      <p class="td-lead">
        {text().holdRules} {best ? <b>{text().yourBest(number(best))}</b> : null}
      </p>
      <div class="td-doors">
        <Door sign={ENEMIES.brute[0]} words={doors.startHold} primary onClick={() => fire('t26')} />
        <Door sign={SIGNS.star} words={doors.records} onClick={() => fire('t25')} />
      </div>
    </Sheet>
  );
}

/** The best, and then the player if they are not among them. */
async function fetchRecords(playerId?: string): Promise<Entry[]> {
  const read = async (around?: string) =>
    (await get<Leaderboard>(`leaderboards/${HOLD_BOARD}`, { limit: TOP, around })).entries;
  const isOwn = (entry: Entry) => entry.player_id === playerId;
  const best = await read();
  return best.some(isOwn) ? best : [...best, ...(await read(playerId)).filter(isOwn)];
}

function Row({ entry: { rank, player_id, name, score, game_id } }: { entry: Entry }) {
  const yours = player_id === you.value?.player_id;
  const shown = name ?? t().deletedPlayer;
  return (
    <tr class={yours ? 'yours' : undefined}>
      <td class="tight">
        <span class="medal" data-place={rank}>
          {rank}
        </span>
      </td>
      <th scope="row">
        <bdi>{shown}</bdi> {yours && <span class="badge">{t().you}</span>}
      </th>
      <td class="figure strong">{number(score)}</td>
      <td class="tight">
        <a class="button" href={to.replay(game_id)} aria-label={t().replayOf(shown)}>
          <Icon name="play" />
        </a>
      </td>
    </tr>
  );
}

/** Both while the records are fetched and once they are shown. */
export function Records({ profile: { screen }, fire }: Desk) {
  const answer = useAnswer(() => fetchRecords(you.value?.player_id), [], REFRESH_MS);
  const settled = Boolean(answer.got ?? answer.error);
  useEffect(() => void (settled && screen === 'fetching' && fire('t102')), [settled, screen]);

  function back(): void {
    fire('t102');
    fire('t103');
  }

  return (
    <Sheet title={text().doors.records[0]} narrow onBack={back}>
      <div class="card stack">
        <Await answer={answer}>
          {(entries) =>
            entries.length ? (
              <table>
                <tbody>
                  {entries.map((entry) => (
                    <Row key={entry.player_id} entry={entry} />
                  ))}
                </tbody>
              </table>
            ) : (
              <Empty>{text().noRecords}</Empty>
            )
          }
        </Await>
        <a href={to.board(HOLD_BOARD)}>{text().wholeBoard}</a>
      </div>
    </Sheet>
  );
}
