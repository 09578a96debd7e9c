import type { ComponentChildren } from 'preact';
import { t } from '../i18n/shell';
import { preferences } from '../shell/preferences';
import { to } from '../shell/router';
import '../styles/stage.css';
import { Icon, IconButton } from './Icon';

interface StageProps {
  title: string;
  badge?: string | false;
  gameId?: string;
  back?: string;
  tools?: ComponentChildren;
  /** Takes its room from the stage, and so never covers it. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** The whole window, given over to a game. */
export function Stage({
  title,
  badge,
  gameId,
  back = to.home,
  tools,
  aside,
  children,
}: StageProps) {
  const { muted } = preferences.value;
  return (
    <div class="theatre" data-game={gameId}>
      <div class="stage">
        <div class="stage-bar">
          <a class="icon-button" href={back} aria-label={t().back} title={t().back}>
            <Icon name="back" />
          </a>
          <h1>{title}</h1>
          {badge && <span class="badge">{badge}</span>}
          <div class="stage-tools">
            {tools}
            <IconButton
              icon={muted ? 'muted' : 'sound'}
              label={t().mute}
              pressed={muted}
              onClick={() => preferences.change({ muted: !muted })}
            />
          </div>
        </div>
        {children}
      </div>
      {aside}
    </div>
  );
}

/** A message over the boards. An opaque one hides them. */
export function Curtain({ opaque, children }: { opaque?: boolean; children: ComponentChildren }) {
  return (
    <div class={opaque ? 'curtain opaque' : 'curtain'}>
      <div class="card stack">{children}</div>
    </div>
  );
}
