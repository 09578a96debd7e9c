import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { wantsMotion } from '@webclient/shell/preferences';
import { useAnimationFrame } from '@webclient/ui/useAnimationFrame';
import { useSize } from '@webclient/ui/useSize';
import { text } from '../text/text';
import type { Settings } from '../wire/profile';
import type { Frame, Round } from '../wire/round';
import { Lens } from './lens';
import { Painter, type Shown } from './painter';
import { soundChange, soundEffect } from './sounds';

/** Finer than this costs a phone more than it shows. */
const MOST_DENSITY = 2;

interface BattlefieldProps {
  round: Round;
  settings: Settings;
  /** Asked before every paint. */
  show: (now: number, elapsedMs: number) => Shown;
  /** What lies over the canvas, and is as large. */
  children?: (lens: Lens) => ComponentChildren;
}

/** A round, seen and heard, as large as fits. */
export function Battlefield({ round, settings, show, children }: BattlefieldProps) {
  const { element, size } = useSize();
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter | null>(null);
  const heard = useRef<Frame | null>(null);
  const density = Math.min(MOST_DENSITY, devicePixelRatio);
  const { tile, turned } = Lens.fitting(
    (size?.width ?? 0) * density,
    (size?.height ?? 0) * density,
  );
  const lens = useMemo(() => new Lens(tile, turned), [tile, turned]);

  const motion = wantsMotion();
  const { ranges } = settings;
  const [shake, particles] = [motion && settings.shake, motion && settings.particles];
  useLayoutEffect(() => {
    const looks = { motion, shake, particles, ranges };
    painter.current = canvas.current && new Painter(canvas.current, round, lens, looks);
  }, [lens, size === null, motion, shake, particles, ranges]);

  useAnimationFrame((now, elapsedMs) => {
    const shown = show(now, elapsedMs);
    painter.current?.paint(shown, now);
    for (const effect of shown.effects) soundEffect(effect, round, settings);
    if (heard.current) soundChange(heard.current, shown.scene.frame, settings);
    heard.current = shown.scene.frame;
  });

  const { width, height } = lens;
  return (
    <div class="td-ground" ref={element}>
      {size && (
        <div
          class="td-field"
          style={{ width: `${width / density}px`, height: `${height / density}px` }}
        >
          <canvas
            ref={canvas}
            {...{ width, height }}
            role="img"
            aria-label={text().places[round.place]}
          />
          {children?.(lens)}
        </div>
      )}
    </div>
  );
}
