/** The forms that more than one place shows. */

import { t } from '../i18n/shell';
import { navigationFromHere, route, to } from '../shell/router';
import { Field, Form } from '../ui/Form';
import { addPassword, signIn, type Fields } from './changes';
import { PasswordField } from './PasswordField';
import { text } from './text';

/** Back to the page that asked for a sign-in. */
export function useGoOn(): () => void {
  const navigate = navigationFromHere();
  const address = to.home + (route.value.query.get('then') ?? '');
  return () => navigate(address, 'replace');
}

export function SignInForm() {
  const goOn = useGoOn();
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
