import { useState } from 'preact/hooks';
import { deleteAccount, signOut } from '../account/changes';
import { Codes } from '../account/Codes';
import { AddPasswordForm, SignInForm, useGoOn } from '../account/forms';
import { PasswordField } from '../account/PasswordField';
import { text } from '../account/text';
import { post } from '../api/http';
import type { Account } from '../api/types';
import { t } from '../i18n/shell';
import { route, to } from '../shell/router';
import { you } from '../shell/session';
import { Keys } from '../signing/Keys';
import { Dialog } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { Problem } from '../ui/states';
import { useAction } from '../ui/useAction';
import { SignIn } from './SignIn';

function AddPassword({ name }: Account) {
  const goOn = useGoOn();
  return (
    <section class="card stack">
      <h2>{t().keepName}</h2>
      <p class="aside">{t().keepNameWhy}</p>
      <AddPasswordForm
        name={name}
        action={t().addPassword}
        onAdded={() => route.value.query.has('then') && goOn()}
      />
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
        <PasswordField label={t().currentPassword} />
        <PasswordField name="new_password" label={t().newPassword} fresh />
      </Form>
      {changed && <p role="status">{t().passwordChanged}</p>}
    </section>
  );
}

function Departures({ guest }: Account) {
  const [dialog, setDialog] = useState<'switch' | 'delete' | null>(null);
  const { run, busy, error } = useAction();
  return (
    <section class="card stack">
      {guest && <p class="aside">{t().guestSignOut}</p>}
      <Problem error={error} />
      <div class="cluster">
        <button class="button" aria-busy={busy} onClick={() => run(signOut)}>
          {t().signOut}
        </button>
        {guest && (
          <button class="button" onClick={() => setDialog('switch')}>
            {text().switchAccount}
          </button>
        )}
        <button class="button danger" onClick={() => setDialog('delete')}>
          {t().deleteAccount}
        </button>
      </div>
      {dialog === 'switch' && (
        <Dialog title={text().switchAccount} onClose={() => setDialog(null)}>
          <SignInForm />
        </Dialog>
      )}
      {dialog === 'delete' && (
        <Dialog title={t().deleteAccount} onClose={() => setDialog(null)}>
          <p>
            {t().deleteWhy} {text().deleteHereToo}
          </p>
          <Form action={t().deleteForGood} dangerous onSubmit={deleteAccount}>
            {!guest && <PasswordField label={t().password} />}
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
    <div class="page narrow" key={account.player_id}>
      <div>
        <h1>
          <bdi>{account.name}</bdi> {account.guest && <span class="badge">{t().guest}</span>}
        </h1>
        <a href={to.player(account.player_id)}>{t().yourPage}</a>
      </div>
      {account.guest ? <AddPassword {...account} /> : <ChangePassword />}
      <Codes {...account} />
      <Keys player={account.player_id} />
      <Departures {...account} />
    </div>
  );
}
