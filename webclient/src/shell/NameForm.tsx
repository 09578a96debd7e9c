import { useEffect, useRef } from 'preact/hooks';
import { signUp } from '../account/changes';
import { Refusal } from '../api/http';
import { explain, t } from '../i18n/shell';
import { Dialog } from '../ui/Dialog';
import { Field, Form } from '../ui/Form';
import { to } from './router';
import { namePrompt, server } from './session';

export function InviteField() {
  if (server.value?.signup !== 'invite') return null;
  return <Field name="invite" label={t().inviteCode} autocomplete="off" />;
}

/** A name is all that a guest needs. */
export function NameForm({ onNamed }: { onNamed?: () => void }) {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => root.current?.querySelector('input')?.focus(), []);

  async function enter(fields: Record<string, string>): Promise<void> {
    if (!fields.name.trim()) throw new Refusal('no_name');
    await signUp('guest', fields);
    onNamed?.();
  }

  return (
    <div class="stack" ref={root}>
      {server.value?.signup === 'closed' ? (
        <p>{explain(new Refusal('signup_closed'))}</p>
      ) : (
        <Form action={t().play} onSubmit={enter}>
          <Field name="name" label={t().yourName} autocomplete="nickname" optional />
          <InviteField />
        </Form>
      )}
      <p class="aside">
        {t().haveAccount} <a href={to.signIn()}>{t().signIn}</a>
      </p>
    </div>
  );
}

export function NameDialog() {
  const answer = namePrompt.value;
  if (!answer) return null;
  return (
    <Dialog title={t().pickName} onClose={() => answer(false)}>
      <NameForm onNamed={() => answer(true)} />
    </Dialog>
  );
}
