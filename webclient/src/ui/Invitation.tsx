import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../i18n/shell';
import { invitationLink } from '../shell/session';
import { Icon, IconButton } from './Icon';
import { QrCode } from './QrCode';

interface CopyFieldProps {
  label: string;
  value: string;
  children?: ComponentChildren;
}

export function CopyField({ label, value, children }: CopyFieldProps) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);
  // navigator.clipboard is missing over plain HTTP. If this fails too, the text stays selected.
  function copy(): void {
    input.current?.select();
    setCopied(document.execCommand('copy') ? value : null);
  }
  return (
    <div class="invitation">
      <label class="field">
        <span>{label}</span>
        <input ref={input} readOnly value={value} onFocus={() => input.current?.select()} />
      </label>
      <button class="button" onClick={copy} aria-live="polite">
        <Icon name={copied === value ? 'check' : 'link'} />
        {copied === value ? t().copied : t().copy}
      </button>
      {children}
    </div>
  );
}

/** A link to copy, or to show as a QR code. */
export function LinkField({ label, value, children }: CopyFieldProps) {
  const [scannable, setScannable] = useState(false);
  return (
    <CopyField {...{ label, value }}>
      <IconButton
        icon="qr"
        label={t().showQrCode}
        pressed={scannable}
        onClick={() => setScannable(!scannable)}
      />
      {scannable && <QrCode text={value} />}
      {children}
    </CopyField>
  );
}

export function InvitationLink({ link, isPrivate }: { link: string; isPrivate: boolean }) {
  return (
    <LinkField label={t().invitation} value={link}>
      {isPrivate && <p class="aside">{t().logIsPublic}</p>}
    </LinkField>
  );
}

export function Invitation({ gameId, code }: { gameId: string; code: string | null }) {
  return <InvitationLink link={invitationLink(gameId, code)} isPrivate={!!code} />;
}
