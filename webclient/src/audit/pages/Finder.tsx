import { apiUrl, get } from '../../api/http';
import { PLAYER_ID, type Listing } from '../../api/types';
import { modeName, type Games } from '../../games/registry';
import { dateTime } from '../../i18n/format';
import { t } from '../../i18n/shell';
import { FILED, SERVED } from '../../moments/links';
import { BadMoment } from '../../moments/Moment';
import { parseMoment } from '../../moments/moment';
import { Roster } from '../../pages/Roster';
import { pageAsked, route, to } from '../../shell/router';
import { Await, useAnswer } from '../../ui/Await';
import { useKeptFocus } from '../../ui/focus';
import { Pager } from '../../ui/Pager';
import { Empty } from '../../ui/states';
import { text } from '../text';
import { heldFile } from './heldFile';

const PAGE_SIZE = 10;
const LONGEST_NAME = 32;
const MEANT_AS_MOMENT = /@|#\//;
const FIELDS = ['player', 'kind', 'from', 'to'] as const;

type Search = Partial<Record<(typeof FIELDS)[number], string>>;

function searchIn(source: { get(name: string): unknown }): Search {
  const given = FIELDS.map((name) => [name, source.get(name)] as const);
  return Object.fromEntries(
    given.flatMap(([name, value]) =>
      typeof value === 'string' && value.trim() ? [[name, value.trim()]] : [],
    ),
  );
}

/** In the browser's zone, as the rows are. */
function timeOf(day: string | undefined, hour: string): number | undefined {
  const time = Date.parse(`${day}T${hour}`);
  return Number.isNaN(time) ? undefined : Math.max(0, time);
}

/** A name comes first, since one may look like an id. A deleted player has only the id. */
async function playerId(nameOrId: string): Promise<string | undefined> {
  if ([...nameOrId].length > LONGEST_NAME) return undefined;
  const { names } = await get<{ names: object }>('players', { name: nameOrId });
  return Object.keys(names).at(0) ?? PLAYER_ID.exec(nameOrId)?.[0];
}

/** Null if the player is unknown. */
async function find(search: Search, page: number) {
  const player = search.player && (await playerId(search.player));
  if (search.player && !player) return null;
  return get<{ total: number; games: Listing[] }>('games', {
    player,
    kind: search.kind,
    since: timeOf(search.from, '00:00'),
    until: timeOf(search.to, '23:59:59.999'),
    offset: (page - 1) * PAGE_SIZE,
    limit: PAGE_SIZE,
  });
}

/** The file that the visitor holds comes before the server. */
function addressOfMoment(pasted: string): string | null {
  const moment = parseMoment(pasted);
  if (!moment) return null;
  const isFiled = heldFile.peek()?.report?.games.some(({ id }) => id === moment.game);
  const links = isFiled || pasted.includes('#/audit/file/') ? FILED : SERVED;
  return links.audit(moment.game, moment.step);
}

function SearchForm({
  search,
  games,
  onRepeat,
}: {
  search: Search;
  games: Games;
  onRepeat: () => void;
}) {
  const root = useKeptFocus<HTMLFormElement>('search');

  function submit(form: HTMLFormElement): void {
    const search = searchIn(new FormData(form));
    const address = addressOfMoment(search.player ?? '') ?? to.audit(search);
    if (address === location.hash) onRepeat();
    else location.assign(address);
  }

  return (
    <form
      class="search"
      ref={root}
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      <label class="field">
        <span>{text().player}</span>
        <input name="player" defaultValue={search.player} spellcheck={false} />
      </label>
      <label class="field">
        <span>{text().kind}</span>
        <select name="kind">
          <option value="">{text().anyKind}</option>
          {Object.entries(games).map(([kind, game]) => (
            <option key={kind} value={kind} selected={kind === search.kind}>
              {game?.words().title}
            </option>
          ))}
        </select>
      </label>
      <label class="field">
        <span>{text().from}</span>
        <input type="date" name="from" defaultValue={search.from} />
      </label>
      <label class="field">
        <span>{text().until}</span>
        <input type="date" name="to" defaultValue={search.to} />
      </label>
      <button class="button primary">{text().search}</button>
    </form>
  );
}

export function Finder({ games }: { games: Games }) {
  const search = searchIn(route.value.query);
  const page = pageAsked();
  const asked = JSON.stringify(search);
  const answer = useAnswer(() => find(search, page), [asked, page]);

  const row = (past: Listing) => (
    <li key={past.game_id}>
      <div>
        <b>{modeName(games[past.game], past.mode)}</b>{' '}
        <span class="aside">
          {dateTime(past.time)} ·{' '}
          {past.ruling ? t().rulings[past.ruling] : t().statuses[past.status]}
        </span>
        <Roster players={past.players} />
      </div>
      <a class="button" href={to.records(past.game_id)}>
        {text().inspect}
      </a>
    </li>
  );

  return (
    <section class="card stack" aria-label={text().find}>
      <h2>{text().find}</h2>
      <SearchForm key={asked} search={search} games={games} onRepeat={answer.retry} />
      <Await answer={answer}>
        {(found) =>
          found?.total ? (
            <>
              <ul class="rows">{found.games.map(row)}</ul>
              <Pager
                page={page}
                pages={Math.ceil(found.total / PAGE_SIZE)}
                link={(page) => to.audit({ ...search, page })}
              />
              <a href={apiUrl('export').href} download="all.ludolog">
                {text().wholeExport}
              </a>
            </>
          ) : !found && MEANT_AS_MOMENT.test(search.player ?? '') ? (
            <BadMoment />
          ) : (
            <Empty>{found ? text().noGames : text().noSuchPlayer}</Empty>
          )
        }
      </Await>
    </section>
  );
}
