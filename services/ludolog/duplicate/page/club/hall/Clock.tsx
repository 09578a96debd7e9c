import { useLayoutEffect, useRef } from 'preact/hooks';
import { duration } from '@webclient/i18n/format';
import { playSound } from '@webclient/shell/sound';
import { useRenderEvery } from '@webclient/ui/useRenderEvery';
import type { Sitting } from '../../play/sitting';
import { THIRTY_SECONDS } from '../../play/sounds';
import { text } from '../../text/text';
import type { Seconds } from '../../wire';
import { hallText } from './text/text';
import type { Voice } from './useVoice';

const TICK_MS = 200;
/** A page that has slept through the moment of the warning must not give it late. */
const WARNING_HOLDS_SECONDS = 5;

const warningAt = (seconds: Seconds): number => (seconds && seconds < 180 ? 20 : 30);

/** Of one open move. It runs on through a lost connection, as the server's does. */
export function Clock({ sitting, voice }: { sitting: Sitting; voice: Voice }) {
  const { opened, deadline, paused, options } = sitting.view.value;
  useRenderEvery(TICK_MS);
  // A pause stops the countdown, but not the time that topping counts.
  const now = paused && (deadline || !options.topping) ? paused : sitting.now();
  const left = deadline && Math.max(0, Math.ceil((deadline - now) / 1000));
  const warning = warningAt(options.seconds);
  const isUrgent = left !== null && left <= warning;

  const hasWarned = useRef(isUrgent);
  useLayoutEffect(() => {
    if (!isUrgent || hasWarned.current) return;
    hasWarned.current = true;
    if (left < warning - WARNING_HOLDS_SECONDS) return;
    playSound(THIRTY_SECONDS);
    voice.say([hallText().said.warning(warning)]);
  }, [isUrgent]);

  return (
    <div class="dup-wall-clock" role="timer" data-urgent={isUrgent}>
      <span>{paused ? hallText().pause : isUrgent ? hallText().last(warning) : text().time}</span>
      <b>{duration(left === null ? Math.max(0, now - (opened ?? now)) : left * 1000)}</b>
    </div>
  );
}
