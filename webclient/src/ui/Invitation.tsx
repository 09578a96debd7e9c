import { useRef, useState } from 'preact/hooks';
import { t } from '../i18n/shell';
import { invitationLink } from '../shell/session';
import { Icon } from './Icon';

export function Invitation({ gameId, code }: { gameId: string; code: string | null }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  // navigator.clipboard is missing over plain HTTP. If this fails too, the link stays selected.
  function copy(): void {
    input.current?.select();
    setCopied(document.execCommand('copy'));
  }

  return (
    <div class="invitation">
      <label class="field">
        <span>{t().invitation}</span>
        <input
          ref={input}
          readOnly
          value={invitationLink(gameId, code)}
          onFocus={() => input.current?.select()}
        />
      </label>
      <button class="button" onClick={copy} aria-live="polite">
        <Icon name={copied ? 'check' : 'link'} />
        {copied ? t().copied : t().copy}
      </button>
      {code && <p class="aside">{t().logIsPublic}</p>}
    </div>
  );
}
