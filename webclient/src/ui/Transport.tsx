import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { number } from '../i18n/format';
import { t } from '../i18n/shell';
import { MomentInReplay, useMoments } from '../moments/Recording';
import { noteInAddress, route } from '../shell/router';
import { IconButton } from './Icon';
import { useAnimationFrame } from './useAnimationFrame';
import { useListener } from './useListener';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const JUMP_SECONDS = 5;
/** A tab that comes back into sight carries on from where it was. */
const LONGEST_STEP_MS = 250;

/** Browsers limit how often a page may rewrite its address. */
const ADDRESS_MS = 300;

export interface Mark {
  frame: number;
  shape: 'bar' | 'spike' | 'cross';
  label: string;
}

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
  /** For each event of the log, the frame that shows it. */
  frames: number[];
  marks?: Mark[];
  children?: ComponentChildren;
}

/** The keyboard reaches them through the slider, which also speaks their labels. */
function Marks({ marks, tape, seek }: { marks: Mark[]; tape: Tape; seek: Tape['seek'] }) {
  return (
    <div class="replay-marks" aria-hidden="true">
      {marks.map(({ frame, shape, label }) => (
        <i
          class={shape}
          title={label}
          style={{ left: `${(100 * frame) / tape.length}%` }}
          onClick={() => seek(frame)}
        />
      ))}
    </div>
  );
}

/**
 * Plays a tape, with pause, seek and speed by pointer and by keyboard. The address holds the frame
 * at which it was last paused or sought, and opens paused there, or else at the moment that it names.
 */
export function Transport({ tape, fps, reading, frames, marks = [], children }: TransportProps) {
  const moments = useMoments(frames, tape.length);
  const [paused, setPaused] = useState(tape.frame > 0);
  const [speed, setSpeed] = useState(1);
  const [frame, setFrame] = useState(0);
  const [chosen, setChosen] = useState<number | null>(null);
  const playing = !paused && frame < tape.length;
  const followed = useRef(tape.frame > 0 ? route.peek() : null);
  useLayoutEffect(() => {
    const at = Number(route.value.query.get('at') ?? moments.askedFrame ?? NaN);
    if (followed.current === route.value || !Number.isSafeInteger(at)) return;
    followed.current = route.value;
    setChosen(null);
    tape.seek(at);
    setFrame(Math.floor(tape.frame));
    setPaused(true);
  }, [route.value]);
  useEffect(() => {
    if (chosen === null) return;
    const at = chosen || moments.askedFrame ? chosen : undefined;
    const timer = setTimeout(() => noteInAddress({ at }), ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [chosen]);
  function seek(to: number): void {
    tape.seek(to);
    setChosen(Math.floor(tape.frame));
  }
  function skip(way: 1 | -1): void {
    const from = Math.floor(tape.frame) - (way < 0 && playing ? fps : 0);
    const gaps = marks.map((mark) => way * (mark.frame - from)).filter((gap) => gap > 0);
    if (gaps.length) seek(from + way * Math.min(...gaps));
  }
  useAnimationFrame((_, elapsedMs) => {
    if (!paused) tape.advance((Math.min(elapsedMs, LONGEST_STEP_MS) * speed * fps) / 1000);
    setFrame(Math.floor(tape.frame));
  });

  function toggle(): void {
    seek(tape.frame === tape.length ? 0 : tape.frame);
    setPaused(playing);
  }

  function step(frames: number): void {
    setPaused(true);
    seek(Math.floor(tape.frame) + frames);
  }

  const shiftSpeed = (by: number) => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);

  const shortcuts: Record<string, (() => void) | undefined> = {
    ' ': toggle,
    ArrowLeft: () => seek(tape.frame - JUMP_SECONDS * fps),
    ArrowRight: () => seek(tape.frame + JUMP_SECONDS * fps),
    ArrowUp: () => shiftSpeed(1),
    ArrowDown: () => shiftSpeed(-1),
    Home: () => seek(0),
    End: () => seek(tape.length),
    PageUp: () => skip(-1),
    PageDown: () => skip(1),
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
      <div class="timeline">
        <input
          type="range"
          aria-label={t().position}
          aria-valuetext={[
            reading(frame),
            ...marks.filter((mark) => mark.frame === frame).map(({ label }) => label),
          ].join(', ')}
          max={tape.length}
          value={frame}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
        <Marks {...{ marks, tape, seek }} />
      </div>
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
      <div class="transport-foot">
        <MomentInReplay step={moments.stepAt(frame)} />
        {children}
      </div>
      <p class="aside keyboard-only">
        {t().replayKeys} {marks.length > 0 && t().markKeys}
      </p>
    </div>
  );
}
