import { text } from './text';
import { shownDelay } from './watching';
import './watching.css';

export function DelayNote() {
  const delay = shownDelay.value;
  return delay ? <p class="delay-note">{text().delayed(delay / 1000)}</p> : null;
}
