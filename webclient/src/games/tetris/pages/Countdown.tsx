import { useEffect, useState } from 'preact/hooks';
import { playSound } from '../../../shell/sound';
import { isClassic } from '../engine/modes';
import type { Action } from '../input/bindings';
import type { LiveGame } from '../match/liveGame';
import { SOUNDS } from '../render/sounds';
import { text } from '../text/text';
import { KeyList } from './KeyList';

const GO_MS = 500;
const BASICS: Action[] = ['left', 'right', 'clockwise', 'softDrop', 'hardDrop'];

/** Counts down over the well, with the keys that a newcomer needs. */
export function Countdown({ game }: { game: LiveGame }) {
  const seconds = game.phase === 'countdown' ? game.countdown : 0;
  const [counted, setCounted] = useState(false);
  const go = counted && game.phase === 'running';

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
      {seconds > 0 && game.inPlay && (
        <div class="key-hints keyboard-only">
          <KeyList actions={isClassic(game.match.mode) ? BASICS : [...BASICS, 'hold']} />
        </div>
      )}
    </div>
  );
}
