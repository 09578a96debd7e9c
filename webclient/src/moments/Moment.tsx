import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../i18n/shell';
import { IconButton } from '../ui/Icon';
import { Empty } from '../ui/states';
import { writeMoment } from './moment';
import './moments.css';
import { text } from './text';

interface MomentLinkProps {
  game: string;
  step: number;
  href: string;
  /** The address that its button copies. */
  copy: string;
  children?: ComponentChildren;
}

export function MomentLink({ game, step, href, copy, children }: MomentLinkProps) {
  const written = useRef<HTMLAnchorElement>(null);
  const [copied, setCopied] = useState<string | null>(null);

  // navigator.clipboard is missing over plain HTTP. If this fails too, the moment stays selected.
  function copyLink(): void {
    const fill = (event: ClipboardEvent) => {
      event.clipboardData?.setData('text/plain', new URL(copy, location.href).href);
      event.preventDefault();
    };
    if (written.current) getSelection()?.selectAllChildren(written.current);
    document.addEventListener('copy', fill);
    const isCopied = document.execCommand('copy');
    document.removeEventListener('copy', fill);
    if (isCopied) getSelection()?.removeAllRanges();
    setCopied(isCopied ? copy : null);
  }

  return (
    <span class="moment">
      <a ref={written} href={href}>
        {writeMoment({ game, step })}
      </a>
      <IconButton
        icon={copied === copy ? 'check' : 'link'}
        label={copied === copy ? t().copied : text().copyLink}
        onClick={copyLink}
      />
      {children}
    </span>
  );
}

export function PastTheEnd({ steps, last }: { steps: number; last: string }) {
  const toLast = (
    <a class="button primary" href={last}>
      {text().toLast}
    </a>
  );
  return <Empty action={toLast}>{text().pastTheEnd(steps)}</Empty>;
}

/** `start` is the address of the game, if that much could be read. */
export function BadMoment({ start }: { start?: string }) {
  const toStart = start && (
    <a class="button primary" href={start}>
      {text().toStart}
    </a>
  );
  return <Empty action={toStart}>{text().malformed}</Empty>;
}
