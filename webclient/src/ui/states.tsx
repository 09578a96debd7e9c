/** What stands in for content that is late, missing or refused. */

import type { ComponentChildren } from 'preact';
import { reasonOf } from '../api/http';
import { explain, t } from '../i18n/shell';
import { to } from '../shell/router';

const LEAD_TO_YOUR_GAMES = ['too_many_games', 'too_many_seats'];

export function Spinner() {
  return (
    <span class="spinner" aria-hidden="true">
      <i />
      <i />
      <i />
    </span>
  );
}

export function Waiting({ children }: { children?: ComponentChildren }) {
  return (
    <div class="state waiting" role="status">
      <Spinner />
      <p>{children ?? t().loading}</p>
    </div>
  );
}

export function Empty({ children, action }: Record<string, ComponentChildren>) {
  return (
    <div class="state">
      <p>{children}</p>
      {action}
    </div>
  );
}

export function DeadEnd({ children }: { children: ComponentChildren }) {
  const wayOut = (
    <a class="button" href={to.home}>
      {t().home}
    </a>
  );
  return <Empty action={wayOut}>{children}</Empty>;
}

/** Why a game cannot be shown. One that is private and over still has its public log. */
export function Barred({ gameId, error }: { gameId: string; error: unknown }) {
  if (reasonOf(error) !== 'private_over') return <DeadEnd>{explain(error)}</DeadEnd>;
  const replay = (
    <a class="button primary" href={to.replay(gameId)}>
      {t().replay}
    </a>
  );
  return <Empty action={replay}>{explain(error)}</Empty>;
}

export function Problem({ error }: { error: unknown }) {
  if (!error) return null;
  return (
    <p class="problem" role="alert">
      {explain(error)}{' '}
      {LEAD_TO_YOUR_GAMES.includes(reasonOf(error) ?? '') && (
        <a href={to.yourGames}>{t().yourGames}</a>
      )}
    </p>
  );
}
