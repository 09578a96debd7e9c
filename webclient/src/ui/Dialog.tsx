import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../i18n/shell';
import { refocus } from './focus';
import { IconButton } from './Icon';
import { useListener } from './useListener';

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Keys that are pressed in it do not reach the page behind. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // A browser gives the focus back only if the dialog is closed, and ours is simply removed.
    return () => queueMicrotask(() => refocus(opener));
  }, []);
  useListener('hashchange', onClose);
  return (
    <dialog
      ref={dialog}
      class="card stack"
      aria-label={title}
      onClose={onClose}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="spread">
        <h2>{title}</h2>
        <IconButton icon="close" label={t().close} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
