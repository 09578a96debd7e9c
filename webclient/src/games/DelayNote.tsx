import { text } from './text';
import { shownDelay } from './watching';
import './watching.css';

export function DelayNote() {
  const delay = shownDelay.value;
  if (!delay) return null;
  return (
    <p class="delay-note" role="status">
      {delay.showsLostSeat && <b class="bad">{text().seatLost} </b>}
      {text().delayed(delay.seconds)}
    </p>
  );
}
