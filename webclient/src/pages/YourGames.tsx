import { sendCommand } from '../api/games';
import { Refusal } from '../api/http';
import type { OwnListing } from '../api/types';
import type { Game } from '../games/game';
import { loadGames, modeName } from '../games/registry';
import { dateTime } from '../i18n/format';
import { t } from '../i18n/shell';
import { ownGames, refreshOwnGames } from '../shell/ownGames';
import { to } from '../shell/router';
import { you } from '../shell/session';
import { useAnswer } from '../ui/Await';
import { ask } from '../ui/Question';
import { Empty, Problem, Waiting } from '../ui/states';
import { useAction } from '../ui/useAction';
import { Roster } from './Roster';

const MOST_AT_HOME = 3;

async function giveUp(listing: OwnListing, game: Game, playerId: string): Promise<void> {
  const { command, why } = game.givingUp(listing, playerId);
  if (!(await ask({ action: t().giveUp, why }))) return;
  await sendCommand(listing.game_id, command).catch((error: unknown) => {
    if (!(error instanceof Refusal && error.code === 'game_over')) throw error;
  });
  await refreshOwnGames();
}

/** Some modes name their game already. */
function titleOf(game: Game, mode: string): string {
  const [title, name] = [game.words().title, modeName(game, mode)];
  const words = name.toLowerCase().split(' ');
  const namesGame = title.split(' ').some((word) => words.includes(word.toLowerCase()));
  return namesGame ? name : `${title} · ${name}`;
}

function Row({ listing, game, playerId }: { listing: OwnListing; game: Game; playerId: string }) {
  const { run, busy, error } = useAction();
  const others = listing.players.filter((player) => player.player_id !== playerId);
  return (
    <li>
      <div>
        <b>{titleOf(game, listing.mode)}</b>{' '}
        {listing.clock_runs && <span class="badge">{t().clockRuns}</span>}{' '}
        {listing.host === playerId && <span class="badge">{t().hosting}</span>}
        <Roster players={others} />
        <span class="aside">
          {t().statuses[listing.status]} · {dateTime(listing.time)}
        </span>
        <Problem error={error} />
      </div>
      <a class="button primary" href={to.game(listing.game_id)}>
        {t().resume}
      </a>
      <button
        class="button"
        aria-busy={busy}
        onClick={() => run(() => giveUp(listing, game, playerId))}
      >
        {t().giveUp}
      </button>
    </li>
  );
}

/** Nothing, if there is neither a game nor a doubt about that. */
export function YourGames({ most = MOST_AT_HOME }) {
  const games = useAnswer(loadGames, []).got?.value;
  const known = ownGames.value;
  if (!known || !games || (!known.games?.length && !known.error)) return null;
  const listed = [...(known.games ?? [])].sort((a, b) => +b.clock_runs - +a.clock_runs);
  return (
    <section class="card stack your-games" aria-label={t().yourGames}>
      <div class="spread">
        <h2>{t().yourGames}</h2>
        {listed.length > most && <a href={to.yourGames}>{t().showAll(listed.length)}</a>}
      </div>
      <Problem error={known.error} />
      <ul class="rows">
        {listed.slice(0, most).map((listing) => {
          const game = games[listing.game];
          return (
            game && (
              <Row key={listing.game_id} listing={listing} game={game} playerId={known.owner} />
            )
          );
        })}
      </ul>
    </section>
  );
}

export function YourGamesPage() {
  const known = ownGames.value;
  if (you.value && !known) return <Waiting />;
  if (!known?.games?.length && !known?.error) return <Empty>{t().noOwnGames}</Empty>;
  return (
    <div class="page">
      <YourGames most={Infinity} />
    </div>
  );
}
