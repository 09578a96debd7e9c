import { useEffect, useState } from 'preact/hooks';
import { playSound } from '@webclient/shell/sound';
import type { Action } from '../input/bindings';
import type { Moment } from '../match/liveGame';
import { SOUNDS } from '../render/sounds';
import { text } from '../text/text';
import { KeyList } from './KeyList';

const GO_MS = 500;
const BASICS: Action[] = ['left', 'right', 'clockwise', 'softDrop', 'hardDrop'];

interface CountdownProps extends Moment {
  classic: boolean;
  hints: boolean;
}

/** Counts down over the well, with the keys that a newcomer needs. */
export function Countdown({ phase, countdown, inPlay, classic, hints }: CountdownProps) {
  const seconds = phase === 'countdown' ? countdown : 0;
  const [counted, setCounted] = useState(false);
  const go = counted && phase === 'running';

  useEffect(() => {
    if (!seconds) return;
    setCounted(true);
    playSound(SOUNDS.count);
  }, [seconds]);

  useEffect(() => {
    if (!go) return;
    playSound(SOUNDS.go);
    const timer = setTimeout(() => setCounted(false), GO_MS);
    return () => clearTimeout(timer);
  }, [go]);

  return (
    <div class="countdown">
      <div role="status">
        {seconds > 0 && <b key={seconds}>{seconds}</b>}
        {go && <b class="go">{text().go}</b>}
      </div>
      {seconds > 0 && inPlay && hints && (
        <div class="key-hints keyboard-only">
          <KeyList actions={classic ? BASICS : [...BASICS, 'hold']} />
        </div>
      )}
    </div>
  );
}
