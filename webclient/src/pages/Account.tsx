import { useState } from 'preact/hooks';
import { post } from '../api/http';
import type { Account } from '../api/types';
import { t } from '../i18n/shell';
import { route, to } from '../shell/router';
import { signIn, signOut, you } from '../shell/session';
import { Dialog } from '../ui/Dialog';
import { Field, Form } from '../ui/Form';
import { Problem } from '../ui/states';
import { useAction } from '../ui/useAction';
import { SignIn } from './SignIn';

async function addPassword(fields: object): Promise<void> {
  const then = route.value.query.get('then');
  await signIn('register', fields);
  if (then) location.replace(to.home + then);
}

function AddPassword({ name }: Account) {
  return (
    <section class="card stack">
      <h2>{t().keepName}</h2>
      <p class="aside">{t().keepNameWhy}</p>
      <Form action={t().addPassword} onSubmit={addPassword}>
        <input hidden name="name" autocomplete="username" defaultValue={name} />
        <Field name="password" label={t().password} autocomplete="new-password" />
      </Form>
    </section>
  );
}

function ChangePassword() {
  const [changed, setChanged] = useState(false);

  async function change(fields: object): Promise<void> {
    setChanged(false);
    await post('auth/password', fields);
    setChanged(true);
  }

  return (
    <section class="card stack">
      <h2>{t().changePassword}</h2>
      <Form action={t().changePassword} onSubmit={change}>
        <Field name="password" label={t().currentPassword} autocomplete="current-password" />
        <Field name="new_password" label={t().newPassword} autocomplete="new-password" />
      </Form>
      {changed && <p role="status">{t().passwordChanged}</p>}
    </section>
  );
}

function Departures({ guest }: Account) {
  const [deleting, setDeleting] = useState(false);
  const { run, busy, error } = useAction();
  return (
    <section class="card stack">
      {guest && <p class="aside">{t().guestSignOut}</p>}
      <Problem error={error} />
      <div class="spread">
        <button class="button" aria-busy={busy} onClick={() => run(() => signOut('logout'))}>
          {t().signOut}
        </button>
        <button class="button danger" onClick={() => setDeleting(true)}>
          {t().deleteAccount}
        </button>
      </div>
      {deleting && (
        <Dialog title={t().deleteAccount} onClose={() => setDeleting(false)}>
          <p>{t().deleteWhy}</p>
          <Form action={t().deleteForGood} dangerous onSubmit={(body) => signOut('delete', body)}>
            {!guest && (
              <Field name="password" label={t().password} autocomplete="current-password" />
            )}
          </Form>
        </Dialog>
      )}
    </section>
  );
}

export function AccountPage() {
  const account = you.value;
  if (!account) return <SignIn />;
  return (
    <div class="page narrow">
      <div>
        <h1>
          <bdi>{account.name}</bdi> {account.guest && <span class="badge">{t().guest}</span>}
        </h1>
        <a href={to.player(account.player_id)}>{t().yourPage}</a>
      </div>
      {account.guest ? <AddPassword {...account} /> : <ChangePassword />}
      <Departures {...account} />
    </div>
  );
}
