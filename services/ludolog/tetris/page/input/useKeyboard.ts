import { useListener } from '@webclient/ui/useListener';
import { actionOf, learnLegend, type Action } from './bindings';
import type { Controls } from './controls';

const HELD: Action[] = ['left', 'right', 'softDrop'];

const isElsewhere = ({ target }: Event): boolean =>
  target instanceof Element && target.closest('dialog, input[type="text"]') !== null;

/** While `playing`, bound keys belong to the game alone; otherwise they still work the page. */
export function useKeyboard(controls: Controls, playing: () => boolean): void {
  function claim(event: KeyboardEvent): Action | undefined {
    // Ctrl+R must still reload, unless the player has made Ctrl a key of the game.
    const shortcut =
      event.metaKey || (event.ctrlKey && !actionOf('ControlLeft') && !actionOf('ControlRight'));
    const action = isElsewhere(event) || shortcut ? undefined : actionOf(event.code);
    // The key that opens the chat must not also be typed into it.
    if (action && (playing() || action === 'chat')) event.preventDefault();
    return action;
  }

  useListener('keydown', (event) => {
    const action = claim(event);
    if (action) learnLegend(event);
    // A repeat only matters for a key that went down before this page could hear it.
    if (action && (!event.repeat || HELD.includes(action))) controls.press(event.code, action);
  });

  useListener('keyup', (event) => {
    claim(event);
    controls.release(event.code);
  });

  // A key that is let go in another window sends nothing here.
  useListener('blur', () => controls.releaseAll());
  useListener('focusin', (event) => isElsewhere(event) && controls.releaseAll());
}
