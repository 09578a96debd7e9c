import type { ComponentChildren } from 'preact';
import type { Account } from '../api/types';
import { t } from '../i18n/shell';
import { NameForm } from '../shell/NameForm';
import { you } from '../shell/session';

interface NamedProps {
  title?: string | false;
  children: (account: Account) => ComponentChildren;
}

/** A page that first asks a stranger for a name. */
export function Named({ title, children }: NamedProps) {
  if (you.value) return <>{children(you.value)}</>;
  return (
    <section class="page narrow card stack">
      <h1>{title || t().pickName}</h1>
      <NameForm />
    </section>
  );
}
