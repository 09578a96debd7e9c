import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../i18n/shell';
import { IconButton } from './Icon';
import { useListener } from './useListener';

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useListener('hashchange', onClose);
  return (
    <dialog ref={dialog} class="card stack" aria-label={title} onClose={onClose}>
      <div class="spread">
        <h2>{title}</h2>
        <IconButton icon="close" label={t().close} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
