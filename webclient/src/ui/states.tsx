/** What stands in for content that is late, missing or refused. */

import type { ComponentChildren } from 'preact';
import { explain, t } from '../i18n/shell';
import { to } from '../shell/router';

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

export function Problem({ error }: { error: unknown }) {
  if (!error) return null;
  return (
    <p class="problem" role="alert">
      {explain(error)}
    </p>
  );
}
