import type { Games } from '../../games/registry';
import { dateTime } from '../../i18n/format';
import { t } from '../../i18n/shell';
import { to } from '../../shell/router';
import { Icon } from '../../ui/Icon';
import type { Card } from '../api';
import { PlayerName } from '../Name';
import { text } from '../text/text';
import { formatsName, gameTitle, titleOf } from '../text/wording';
import '../tournaments.css';

function CardRow({ card, games }: { card: Card; games: Games }) {
  const { status, entrants, place, winners } = card;
  const badges = [
    card.rehearsal ? text().rehearsal : card.by_invitation && text().byInvitation,
    status === 'cancelled' && text().statuses.cancelled,
  ];
  return (
    <li>
      {place !== null && (
        <span class="medal" data-place={place} role="img" aria-label={t().place(place)}>
          {place}
        </span>
      )}
      <div>
        <a class="strong" href={to.tournament(card.tournament_id)}>
          <bdi>{titleOf(card)}</bdi>
        </a>
        {badges.map((badge) => badge && [' ', <span class="badge">{badge}</span>])}
        <p class="aside">
          {gameTitle(games, card.game)} · {formatsName(card.formats)} · {dateTime(card.starts_at)}
        </p>
      </div>
      <span class="tournament-field">
        {winners.length === 1 && winners[0] && (
          <b>
            <Icon name="trophy" /> <span class="spoken-only">{text().won}</span>
            <PlayerName player={winners[0]} />
          </b>
        )}
        <span class="aside">
          {status === 'scheduled'
            ? text().playersOf(entrants, card.capacity)
            : text().playerCount(entrants)}
        </span>
      </span>
    </li>
  );
}

export function CardRows({ cards, games }: { cards: Card[]; games: Games }) {
  return (
    <ul class="rows wrapping">
      {cards.map((card) => (
        <CardRow key={card.tournament_id} {...{ card, games }} />
      ))}
    </ul>
  );
}
