import { Refusal } from '../api/http';
import { explain, t } from '../i18n/shell';
import { InviteField } from '../shell/NameForm';
import { route, to } from '../shell/router';
import { server, signIn } from '../shell/session';
import { Field, Form } from '../ui/Form';

async function enter(way: 'login' | 'register', fields: object): Promise<void> {
  const then = route.value.query.get('then') ?? '';
  await signIn(way, fields);
  location.replace(to.home + then);
}

export function SignIn() {
  return (
    <div class="page">
      <div class="columns">
        <section class="card stack" aria-label={t().signIn}>
          <h1>{t().signIn}</h1>
          <Form action={t().signIn} onSubmit={(fields) => enter('login', fields)}>
            <Field name="name" label={t().name} autocomplete="username" />
            <Field name="password" label={t().password} autocomplete="current-password" />
          </Form>
        </section>
        <section class="card stack" aria-label={t().register}>
          <h1>{t().register}</h1>
          {server.value?.signup === 'closed' ? (
            <p>{explain(new Refusal('signup_closed'))}</p>
          ) : (
            <Form action={t().register} onSubmit={(fields) => enter('register', fields)}>
              <Field name="name" label={t().name} autocomplete="username" />
              <Field name="password" label={t().password} autocomplete="new-password" />
              <InviteField />
            </Form>
          )}
        </section>
      </div>
    </div>
  );
}
