import { useMemo, useState } from 'preact/hooks';
import { signIn, type Fields } from '../account/changes';
import { notify } from '../account/notice';
import { PasswordField } from '../account/PasswordField';
import { text } from '../account/text';
import { randomText } from '../api/random';
import { t } from '../i18n/shell';
import { navigationFromHere, to } from '../shell/router';
import { you } from '../shell/session';
import { Form } from '../ui/Form';

/** A recovery code is longer. */
const SIGNS_OF_A_TRANSFER = 12;

/** It waits for a press, so that a link alone cannot put someone into another's account. */
export function RedeemPage({ code: given }: { code: string }) {
  const [code, setCode] = useState(given);
  const id = useMemo(randomText, [code]);
  async function redeem(fields: Fields): Promise<boolean> {
    const navigate = navigationFromHere();
    if (!(await signIn({ ...fields, id }, 'redeem'))) return false;
    notify({ signedInAs: you.value?.name ?? '' });
    navigate(to.account, 'replace');
    return true;
  }
  return (
    <section class="page narrow card stack">
      <h1>{text().useCode}</h1>
      <p class="aside">{text().useCodeWhy}</p>
      <Form action={t().signIn} onSubmit={redeem}>
        <label class="field">
          <span>{text().code}</span>
          <input
            name="code"
            autocomplete="one-time-code"
            autocapitalize="characters"
            required
            spellcheck={false}
            value={code}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </label>
        {code.replace(/\W/g, '').length > SIGNS_OF_A_TRANSFER && (
          <PasswordField name="new_password" label={t().newPassword} fresh />
        )}
      </Form>
    </section>
  );
}
