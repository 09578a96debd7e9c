import { Icon, type IconName } from '@webclient/ui/Icon';
import { text } from '../text/text';
import type { Action } from './bindings';
import type { Controls } from './controls';

const ICONS: Partial<Record<Action, IconName>> = {
  left: 'back',
  right: 'forward',
  softDrop: 'down',
  hardDrop: 'drop',
  clockwise: 'clockwise',
  anticlockwise: 'anticlockwise',
};

export function TouchPad({ controls, classic }: { controls: Controls; classic: boolean }) {
  const release = ({ pointerId }: PointerEvent) => controls.release(`touch ${pointerId}`);

  function button(action: Action, caption?: string) {
    const icon = ICONS[action];
    return (
      <button
        data-action={action}
        aria-label={[...new Set([text().actions[action], caption])].join(' ').trim()}
        tabIndex={-1}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          controls.press(`touch ${event.pointerId}`, action);
        }}
        onPointerUp={release}
        onPointerCancel={release}
      >
        {icon ? <Icon name={icon} /> : caption}
      </button>
    );
  }

  return (
    <div class="touch-pad" onContextMenu={(event) => event.preventDefault()}>
      <div>
        {button('left')}
        {button('right')}
        {button('softDrop')}
        {!classic && button('hold', text().hold)}
      </div>
      <div>
        {button('anticlockwise')}
        {button('clockwise')}
        {!classic && button('halfTurn', '180°')}
        {button('hardDrop')}
      </div>
    </div>
  );
}
