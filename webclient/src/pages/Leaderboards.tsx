import { useEffect, useRef } from 'preact/hooks';
import { get, type Query } from '../api/http';
import { PLAYER_ID, type BoardName, type Entry, type Leaderboard, type Period } from '../api/types';
import type { GameWords } from '../games/game';
import { kindOf } from '../api/ids';
import { boardName, loadGames, type Games } from '../games/registry';
import { dateTime, number, score } from '../i18n/format';
import { t } from '../i18n/shell';
import { pageAsked, route, to } from '../shell/router';
import { you } from '../shell/session';
import { Await, useAnswer } from '../ui/Await';
import { Icon } from '../ui/Icon';
import { Pager } from '../ui/Pager';
import { Empty } from '../ui/states';

const PERIODS: Period[] = ['day', 'week', 'all'];
const PAGE_SIZE = 20;
const REFRESH_MS = 4000;

const isYours = (entry: Entry): boolean => entry.player_id === you.value?.player_id;

function Row({ entry, unit }: { entry: Entry; unit: string }) {
  const name = entry.name ?? t().deletedPlayer;
  const yours = isYours(entry);
  const sought = entry.player_id === route.value.query.get('around');
  const line = useRef<HTMLTableRowElement>(null);
  useEffect(() => void (sought && line.current?.scrollIntoView({ block: 'center' })), [sought]);
  return (
    <tr ref={line} class={yours || sought ? 'yours' : undefined}>
      <td class="tight">
        <span class="medal" data-place={entry.rank}>
          {entry.rank}
        </span>
      </td>
      <th scope="row">
        <a href={to.player(entry.player_id)}>
          <bdi>{name}</bdi>
        </a>{' '}
        {yours && <span class="badge">{t().you}</span>}
      </th>
      <td class="figure strong">{score(entry.score, unit)}</td>
      {unit === 'wins' && <td class="figure wide-only">{number(entry.cost)}</td>}
      <td class="figure wide-only aside">{dateTime(entry.time)}</td>
      <td class="tight">
        <a class="button" href={to.replay(entry.game_id)} aria-label={t().replayOf(name)}>
          <Icon name="play" />
          <span class="wide-only">{t().replay}</span>
        </a>
      </td>
    </tr>
  );
}

function Table({ unit, entries, cost }: Leaderboard & { cost?: string }) {
  const units: Record<string, string | undefined> = t().units;
  return (
    <table>
      <thead>
        <tr>
          <th>{t().rank}</th>
          <th>{t().player}</th>
          <th class="figure">{units[unit] ?? unit}</th>
          {unit === 'wins' && <th class="figure wide-only">{cost}</th>}
          <th class="figure wide-only">{t().date}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => (
          <Row key={entry.player_id} entry={entry} unit={unit} />
        ))}
      </tbody>
    </table>
  );
}

function Board({ board, words }: { board: string; words?: GameWords }) {
  const { query } = route.value;
  const period = PERIODS.find((known) => known === query.get('period')) ?? 'all';
  const around = PLAYER_ID.exec(query.get('around') ?? '')?.[0];
  const page = pageAsked();
  const me = you.value?.player_id;
  const link = (changes: Query) => to.board(board, { period, around, ...changes });

  const offset = around ? undefined : (page - 1) * PAGE_SIZE;
  const ask = () =>
    get<Leaderboard>(`leaderboards/${board}`, { period, around, offset, limit: PAGE_SIZE });
  const answer = useAnswer(ask, [board, period, around, page], REFRESH_MS);

  return (
    <section class="card stack">
      <div class="spread">
        <nav class="segments" aria-label={t().period}>
          {PERIODS.map((option) => (
            <a key={option} href={link({ period: option })} aria-current={option === period}>
              {t().periods[option]}
            </a>
          ))}
        </nav>
        {me && (
          <div class="segments">
            <a href={link({ around: around ? undefined : me })} aria-current={around === me}>
              {t().aroundMe}
            </a>
          </div>
        )}
      </div>
      <Await answer={answer}>
        {(found) => (
          <>
            {found.total === 0 && <Empty>{t().noEntries}</Empty>}
            {found.total > 0 && me && around === me && !found.entries.some(isYours) && (
              <p class="aside">{t().notRanked}</p>
            )}
            {found.entries.length > 0 && <Table {...found} cost={words?.cost} />}
            {!around && (
              <Pager
                page={page}
                pages={Math.ceil(found.total / PAGE_SIZE)}
                link={(page) => link({ page })}
              />
            )}
            <p class="aside">
              {found.unit === 'wins' ? words?.tieRule : t().tieRule} {t().periodRule}
            </p>
          </>
        )}
      </Await>
    </section>
  );
}

/** First a game and then one of its boards, since all of them would fill a phone's screen. */
function Chooser({ games, boards, shown }: { games: Games; boards: string[]; shown: string }) {
  const period = route.value.query.get('period') ?? undefined;
  const boardsOf = (kind: string) => boards.filter((board) => kindOf(board) === kind);
  const siblings = boardsOf(kindOf(shown));
  return (
    <>
      <nav class="segments game-choice" aria-label={t().leaderboards}>
        {[...new Set(boards.map(kindOf))].map((kind) => (
          <a
            key={kind}
            href={to.board(boardsOf(kind)[0], { period })}
            aria-current={kind === kindOf(shown)}
          >
            {games[kind]?.words().title ?? kind}
          </a>
        ))}
      </nav>
      <nav class="tabs" aria-label={games[kindOf(shown)]?.words().title}>
        {siblings.map((board) => (
          <a key={board} href={to.board(board, { period })} aria-current={board === shown}>
            {boardName(games, board)}
          </a>
        ))}
      </nav>
    </>
  );
}

export function LeaderboardsPage({ asked }: { asked: string }) {
  const ask = () => Promise.all([loadGames(), get<{ boards: BoardName[] }>('leaderboards')]);
  const answer = useAnswer(ask, []);
  return (
    <div class="page">
      <h1>{t().leaderboards}</h1>
      <Await answer={answer}>
        {([games, { boards }]) => {
          const shown = asked || boards[0].board;
          return (
            <>
              <Chooser games={games} boards={boards.map(({ board }) => board)} shown={shown} />
              <Board board={shown} words={games[kindOf(shown)]?.words()} />
            </>
          );
        }}
      </Await>
    </div>
  );
}
