import { dateTime } from '../i18n/format';
import { t } from '../i18n/shell';
import { ownTournaments } from '../shell/ownTournaments';
import { to } from '../shell/router';

const MOST_AT_HOME = 3;

/** Four players, two semi-finals and a winner. */
function Emblem() {
  return (
    <svg viewBox="0 0 140 84" aria-hidden="true">
      <path d="M4 4h34v24H4M4 56h34v24H4M38 16h36v52H38M74 42h30" />
      <circle cx="120" cy="42" r="16" />
      <circle class="token" cx="120" cy="42" r="7" />
    </svg>
  );
}

export function TournamentsLauncher() {
  return (
    <section class="launcher tournaments-launcher night">
      <Emblem />
      <div>
        <h2>{t().tournaments}</h2>
        <p>{t().tournamentsTagline}</p>
      </div>
      <a class="button primary" href={to.tournaments()}>
        {t().findTournament}
      </a>
    </section>
  );
}

export function YourTournaments() {
  const cards = ownTournaments.value.filter((card) => !card.rehearsal);
  if (!cards.length) return null;
  return (
    <section class="card stack" aria-label={t().yourTournaments}>
      <div class="spread">
        <h2>{t().yourTournaments}</h2>
        {cards.length > MOST_AT_HOME && <a href={to.tournaments()}>{t().showAll(cards.length)}</a>}
      </div>
      <ul class="rows">
        {cards.slice(0, MOST_AT_HOME).map(({ tournament_id, name, status, starts_at }) => (
          <li key={tournament_id}>
            <div>
              <a class="strong" href={to.tournament(tournament_id)}>
                <bdi>{name || t().unnamedTournament}</bdi>
              </a>
            </div>
            <span class="aside">
              {status === 'scheduled' ? dateTime(starts_at) : t().statuses.playing}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
