import type { ComponentChildren } from 'preact';
import { to } from '../../shell/router';
import { useGrace } from '../../ui/useGrace';
import type { Bulletin } from '../api';
import { text } from '../text/text';
import { titleOf } from '../text/wording';

interface ToastProps {
  bulletin: Bulletin;
  action: string;
  onAct: () => void;
  onDismiss: () => void;
  children: ComponentChildren;
}

/** It never takes the focus, which may be in a game. */
export function Toast({ bulletin, action, onAct, onDismiss, children }: ToastProps) {
  const settled = useGrace();
  return (
    <div class="card">
      <a href={to.tournament(bulletin.tournament_id)}>
        <bdi>{titleOf(bulletin)}</bdi>
      </a>
      {children}
      <button class="button primary" disabled={!settled} onClick={onAct}>
        {action}
      </button>
      <button class="button" disabled={!settled} onClick={onDismiss}>
        {text().notNow}
      </button>
    </div>
  );
}
