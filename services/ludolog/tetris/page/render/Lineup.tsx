import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useAnimationFrame } from '@webclient/ui/useAnimationFrame';
import { useSize } from '@webclient/ui/useSize';
import { seatsInPlay, type Scene } from '../match/scene';
import { Crowd } from './Crowd';
import { Field, type FieldDriver } from './Field';
import type { CrowdBox } from './layout';

/** In cells and in pixels; see field.css, crowd.css and picture.css. */
const SIZES = { full: { width: 22.2, height: 23.4 }, small: { width: 11.8, height: 23.4 } };
const NAME_EMS = 1.4;
const TALLY = { width: 52, height: 60 };
/** Below this, the figures beside a well do not fit. */
const LEAST_FULL_CELL_EMS = 0.9;
const CROWD_SHARE = 0.27;

function fit(count: number, width: number, height: number) {
  const em = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const [full, small] = [SIZES.full, SIZES.small].map((field) => {
    const largest = Math.min(width / count / field.width, (height - NAME_EMS * em) / field.height);
    return Math.max(1, Math.floor(largest * devicePixelRatio)) / devicePixelRatio;
  });
  return full >= Math.max(LEAST_FULL_CELL_EMS * em, 0.8 * small)
    ? ({ size: 'full', cell: full } as const)
    : ({ size: 'small', cell: small } as const);
}

function arrange(count: number, width: number, height: number, hasCrowd: boolean) {
  if (!hasCrowd) return { field: fit(count, width, height), crowd: null };
  const isUpright = width < height;
  const crowd: CrowdBox = isUpright
    ? { position: 'above', width: width - TALLY.width, height: CROWD_SHARE * height }
    : { position: 'beside', width: CROWD_SHARE * width, height: height - TALLY.height };
  const field = isUpright
    ? fit(count, width, height - crowd.height)
    : fit(count, width - crowd.width, height);
  return { field, crowd };
}

interface LineupProps {
  scene: Scene;
  names: string[];
  beforePaint: () => void;
  /** Shown over each board. */
  children: ComponentChildren;
}

/** The boards side by side as equals, for viewers who have none of their own and choose nothing. */
export function Lineup({ scene, names, beforePaint, children }: LineupProps) {
  const { element, size } = useSize();
  const drivers = useMemo(() => new Map<number, FieldDriver>(), []);
  const [, setCast] = useState('');

  useLayoutEffect(() => {
    scene.listener = (seat, notice) => drivers.get(seat)?.hear(notice);
  }, [scene]);

  useAnimationFrame((now) => {
    beforePaint();
    for (const driver of drivers.values()) driver.paint(now);
    setCast(JSON.stringify([scene.followed, seatsInPlay(scene).length]));
  });

  const seats = scene.followed.toSorted((a, b) => a - b);
  const layout = size && arrange(seats.length, size.width, size.height, scene.match.large);
  return (
    <div class="lineup" ref={element} data-crowd={layout?.crowd?.position}>
      {layout?.crowd && (
        <Crowd
          {...{ scene, names }}
          own={null}
          box={layout.crowd}
          crossfire={{ target: null, attackers: [] }}
          onPick={() => undefined}
        />
      )}
      {layout &&
        seats.map((seat) => (
          <Field
            key={seat}
            {...{ scene, drivers, seat, ...layout.field }}
            name={names[seat]}
            target={false}
            attacker={false}
          >
            {children}
          </Field>
        ))}
    </div>
  );
}
