import { useState } from 'preact/hooks';
import { number } from '../i18n/format';
import { t } from '../i18n/shell';
import { IconButton } from './Icon';
import { useAnimationFrame } from './useAnimationFrame';
import { useListener } from './useListener';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const JUMP_SECONDS = 5;
/** A tab that comes back into sight carries on from where it was. */
const LONGEST_STEP_MS = 250;

/** A recording, counted in frames. */
export interface Tape {
  readonly frame: number;
  readonly length: number;
  advance(frames: number): void;
  seek(frame: number): void;
}

interface TransportProps {
  tape: Tape;
  fps: number;
  /** How a position on the tape is written. */
  reading: (frame: number) => string;
}

/** Plays a tape, with pause, seek and speed by pointer and by keyboard. */
export function Transport({ tape, fps, reading }: TransportProps) {
  const [paused, setPaused] = useState(false);
  const [speed, setSpeed] = useState(1);
  const [frame, setFrame] = useState(0);
  const playing = !paused && frame < tape.length;

  useAnimationFrame((_, elapsedMs) => {
    if (!paused) tape.advance((Math.min(elapsedMs, LONGEST_STEP_MS) * speed * fps) / 1000);
    setFrame(Math.floor(tape.frame));
  });

  function toggle(): void {
    if (tape.frame === tape.length) tape.seek(0);
    setPaused(playing);
  }

  function step(frames: number): void {
    setPaused(true);
    tape.seek(Math.floor(tape.frame) + frames);
  }

  const shiftSpeed = (by: number) => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);

  const shortcuts: Record<string, (() => void) | undefined> = {
    ' ': toggle,
    ArrowLeft: () => tape.seek(tape.frame - JUMP_SECONDS * fps),
    ArrowRight: () => tape.seek(tape.frame + JUMP_SECONDS * fps),
    ArrowUp: () => shiftSpeed(1),
    ArrowDown: () => shiftSpeed(-1),
    Home: () => tape.seek(0),
    End: () => tape.seek(tape.length),
    ',': () => step(-1),
    '.': () => step(1),
  };

  useListener('keydown', (event) => {
    const shortcut = shortcuts[event.key];
    const pressesButton = event.key === ' ' && event.target instanceof HTMLButtonElement;
    if (!shortcut || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    shortcut();
  });

  return (
    <div class="transport">
      <IconButton
        icon={playing ? 'pause' : 'play'}
        label={playing ? t().pause : t().play}
        onClick={toggle}
      />
      <input
        type="range"
        aria-label={t().position}
        aria-valuetext={reading(frame)}
        max={tape.length}
        value={frame}
        onInput={(event) => tape.seek(event.currentTarget.valueAsNumber)}
      />
      <span class="transport-time">
        {reading(frame)} / {reading(tape.length)}
      </span>
      <select
        aria-label={t().speed}
        value={speed}
        onChange={(event) => setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((option) => (
          <option key={option} value={option}>
            ×{number(option, option < 1 ? 2 : 0)}
          </option>
        ))}
      </select>
      <p class="aside keyboard-only">{t().replayKeys}</p>
    </div>
  );
}
