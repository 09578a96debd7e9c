/** The forms that more than one place shows. */

import { t } from '../i18n/shell';
import { route, to } from '../shell/router';
import { Field, Form } from '../ui/Form';
import { addPassword, signIn, type Fields } from './changes';
import { PasswordField } from './PasswordField';
import { text } from './text';

/** Back to the page that asked for a sign-in. */
export const goOn = (): void => location.replace(to.home + (route.value.query.get('then') ?? ''));

export function SignInForm() {
  return (
    <Form action={t().signIn} onSubmit={async (fields) => (await signIn(fields)) && goOn()}>
      <Field name="name" label={t().name} autocomplete="username" />
      <PasswordField label={t().password} />
      <a href={to.redeem()}>{text().haveCode}</a>
    </Form>
  );
}

interface AddPasswordProps {
  name: string;
  action: string;
  onAdded: () => void;
}

export function AddPasswordForm({ name, action, onAdded }: AddPasswordProps) {
  return (
    <Form action={action} onSubmit={(fields: Fields) => addPassword(fields).then(onAdded)}>
      <input hidden name="name" autocomplete="username" defaultValue={name} />
      <PasswordField label={t().password} fresh />
    </Form>
  );
}
