import { useState } from 'preact/hooks';
import { post } from '../api/http';
import type { Account } from '../api/types';
import { t } from '../i18n/shell';
import { to } from '../shell/router';
import { publicLink } from '../shell/session';
import { Dialog } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { CopyField } from '../ui/Invitation';
import { QrCode } from '../ui/QrCode';
import { PasswordField } from './PasswordField';
import { text } from './text';

const KINDS = ['transfer', 'recovery'] as const;
type Kind = (typeof KINDS)[number];

function NewCode({ kind, guest }: { kind: Kind; guest: boolean }) {
  const [code, setCode] = useState<string | null>(null);
  const words = text().codes[kind];
  async function make(fields: object): Promise<void> {
    setCode((await post<{ code: string }>('auth/codes', { kind, ...fields })).code);
  }
  if (!code) {
    return (
      <Form action={text().makeCode} onSubmit={make}>
        <p>{words.why}</p>
        {!guest && <PasswordField label={t().password} />}
      </Form>
    );
  }
  return (
    <>
      <p role="status">{words.how}</p>
      <CopyField label={text().code} value={code} />
      {kind === 'transfer' && <QrCode text={publicLink(to.redeem(code))} />}
    </>
  );
}

/** The server sends no mail, so codes are the only other way into an account. */
export function Codes({ guest }: Account) {
  const [kind, setKind] = useState<Kind | null>(null);
  return (
    <section class="card stack">
      <h2>{text().otherWaysIn}</h2>
      {KINDS.map((each) => (
        <button key={each} class="button" onClick={() => setKind(each)}>
          {text().codes[each].title}
        </button>
      ))}
      {kind && (
        <Dialog title={text().codes[kind].title} onClose={() => setKind(null)}>
          <div class="stack roomy">
            <NewCode kind={kind} guest={guest} />
          </div>
        </Dialog>
      )}
    </section>
  );
}
