import { t } from '@webclient/i18n/shell';
import { to } from '@webclient/shell/router';
import type { Match } from '../match/match';
import { Requeue } from '../pages/Requeue';

/** For someone who was to play in this room and now will not. */
export function TurnedAway({ match, title, why }: { match: Match; title: string; why: string }) {
  return (
    <section class="page narrow card queue">
      <h1>{title}</h1>
      <p class="aside" role="alert">
        {why}
      </p>
      <Requeue match={match} />
      <a class="button" href={to.lobby}>
        {t().openRooms}
      </a>
    </section>
  );
}
