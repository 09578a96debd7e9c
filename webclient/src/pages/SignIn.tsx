import { signUp } from '../account/changes';
import { SignInForm, useGoOn } from '../account/forms';
import { PasswordField } from '../account/PasswordField';
import { Refusal } from '../api/http';
import { explain, t } from '../i18n/shell';
import { InviteField } from '../shell/NameForm';
import { server } from '../shell/session';
import { Field, Form } from '../ui/Form';

export function SignIn() {
  const goOn = useGoOn();
  return (
    <div class="page">
      <div class="columns">
        <section class="card stack" aria-label={t().signIn}>
          <h1>{t().signIn}</h1>
          <SignInForm />
        </section>
        <section class="card stack" aria-label={t().register}>
          <h1>{t().register}</h1>
          {server.value?.signup === 'closed' ? (
            <p>{explain(new Refusal('signup_closed'))}</p>
          ) : (
            <Form
              action={t().register}
              onSubmit={(fields) => signUp('register', fields).then(goOn)}
            >
              <Field name="name" label={t().name} autocomplete="username" />
              <PasswordField label={t().password} fresh />
              <InviteField />
            </Form>
          )}
        </section>
      </div>
    </div>
  );
}
