import { get, type Query } from '../api/http';
import type { ListedPlayer, Listing, PlayerRecord } from '../api/types';
import { boardName, modeName, type Games } from '../games/registry';
import { dateTime } from '../i18n/format';
import { t } from '../i18n/shell';
import { actsDone } from '../moderation/openReports';
import { VoidButton } from '../moderation/tools';
import { Roster } from '../pages/Roster';
import { useNames } from '../shell/names';
import { pageAsked, route, to } from '../shell/router';
import { you } from '../shell/session';
import { Await, useAnswer } from '../ui/Await';
import { Choice, Select } from '../ui/choices';
import { Icon } from '../ui/Icon';
import { Pager } from '../ui/Pager';
import { Empty } from '../ui/states';
import { text } from './text';

const PAGE_SIZE = 15;
const FILTERS = ['kind', 'mode', 'result', 'rival'] as const;
const RESULTS = [undefined, 'won', 'lost'] as const;

type Filter = Partial<Record<(typeof FILTERS)[number], string>>;

interface HistoryProps {
  playerId: string;
  games: Games;
}

/** The rounds that the player won, against the most that any other side did. */
function setScore(own: ListedPlayer | undefined, others: ListedPlayer[]): string | null {
  const won = own?.stats?.rounds;
  if (won === undefined) return null;
  const rivals = others.filter(({ place }) => place !== own?.place);
  return `${won} – ${Math.max(0, ...(rivals.length ? rivals : others).map(({ stats }) => stats?.rounds ?? 0))}`;
}

function PastGame({ past, playerId, games }: HistoryProps & { past: Listing }) {
  const game = games[past.game];
  const seat = past.players.find((player) => player.player_id === playerId);
  const others = past.players.filter((player) => player !== seat);
  const finished = past.status === 'finished';
  const badges = [
    others.length > 0 && seat?.place && t().place(seat.place),
    setScore(seat, others),
    past.host === playerId && t().hosting,
    past.ruling && t().rulings[past.ruling],
  ];
  return (
    <li>
      <div>
        <b>{seat?.score ? boardName(games, seat.score.board) : modeName(game, past.mode)}</b>{' '}
        {badges.filter(Boolean).map((badge) => (
          <>
            <span class="badge">{badge}</span>{' '}
          </>
        ))}
        {finished && seat?.stats
          ? game?.summarise(past.mode, seat.stats)
          : t().statuses[past.status]}
        <Roster players={others} />
        <span class="aside">{dateTime(past.time)}</span>
      </div>
      {finished && past.ruling !== 'voided' && <VoidButton gameId={past.game_id} />}
      {past.host === you.value?.player_id && (
        <a class="button" href={to.game(past.game_id)}>
          {t().results}
        </a>
      )}
      <a class="button" href={to.replay(past.game_id)}>
        <Icon name="play" />
        {t().replay}
      </a>
    </li>
  );
}

function Filters({ playerId, games, filter }: HistoryProps & { filter: Filter }) {
  const nameOf = useNames(filter.rival ? [filter.rival] : []);
  const change = (changes: Query) =>
    location.replace(to.player(playerId, { ...filter, ...changes }));
  const choices = Object.entries(games).flatMap(([kind, game]) => [
    kind,
    ...(game?.playedModes ?? []).map((mode) => `${kind}/${mode}`),
  ]);
  function describe(choice: string): string {
    const [kind, mode] = choice.split('/');
    const title = games[kind]?.words().title ?? text().all;
    return mode ? `${title} · ${modeName(games[kind], mode)}` : title;
  }
  return (
    <div class="history-filters">
      <Select
        label={text().game}
        options={['', ...choices]}
        describe={describe}
        value={[filter.kind, filter.mode].filter(Boolean).join('/')}
        onChange={(choice) =>
          change({ kind: choice.split('/')[0] || undefined, mode: choice.split('/')[1] })
        }
      />
      <Choice
        label={text().result}
        options={RESULTS}
        describe={(option) => (option ? text().record[option] : text().all)}
        value={RESULTS.find((option) => option === filter.result)}
        onChange={(result) => change({ result })}
      />
      {filter.rival && (
        <button
          class="button"
          title={text().everyRival}
          onClick={() => change({ rival: undefined })}
        >
          <bdi>{text().against(nameOf(filter.rival))}</bdi>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}

export function History({ playerId, games }: HistoryProps) {
  const page = pageAsked();
  const given = FILTERS.map((name) => [name, route.value.query.get(name)]);
  const filter = Object.fromEntries(given.filter(([, value]) => value)) as Filter;
  const query = { ...filter, offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE };
  const answer = useAnswer(
    () => get<PlayerRecord>(`players/${playerId}`, query),
    [JSON.stringify(query), actsDone.value],
  );
  return (
    <section id="history" class="card stack" aria-label={text().history}>
      <h2>{text().history}</h2>
      <Filters {...{ playerId, games, filter }} />
      <Await answer={answer}>
        {({ total, games: played }) => (
          <>
            {!total && (
              <Empty>{Object.keys(filter).length ? text().noneFit : text().noHistory}</Empty>
            )}
            <ul class="rows wrapping">
              {played.map((past) => (
                <PastGame key={past.game_id} {...{ past, playerId, games }} />
              ))}
            </ul>
            <Pager
              page={page}
              pages={Math.ceil(total / PAGE_SIZE)}
              link={(page) => to.player(playerId, { ...filter, page })}
            />
          </>
        )}
      </Await>
    </section>
  );
}
