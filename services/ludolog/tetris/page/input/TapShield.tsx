import { useState } from 'preact/hooks';
import { useGrace } from '@webclient/ui/useGrace';

/** Someone who goes on tapping after so many means what they tap. */
const MOST_STRAY_TAPS = 5;

/** Takes the taps of thumbs that are still playing when buttons appear where the pad was. */
export function TapShield() {
  const [taps, setTaps] = useState(0);
  if (useGrace(Math.min(taps, MOST_STRAY_TAPS))) return null;
  return <div class="tap-shield" onPointerDown={() => setTaps(taps + 1)} />;
}
