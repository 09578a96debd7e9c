import { useLayoutEffect, useRef } from 'preact/hooks';
import { pointOn } from './geometry';
import type { Scene, Stroke } from './scene';

const LEG_MS = 170;
const MOST_FLIGHTS = 60;
const KEYFRAMES = [0, 0.25, 0.5, 0.75, 1];

/** Each new object of this kind is shown once, as tokens that travel along the arcs. */
export interface Firing {
  transitions: string[];
  backwards?: boolean;
}

function Flight({ stroke, firing }: { stroke: Stroke; firing: Firing }) {
  const token = useRef<SVGCircleElement>(null);
  useLayoutEffect(() => {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const frames = KEYFRAMES.map((share) => {
      const { x, y } = pointOn(stroke, share);
      return { transform: `translate(${x}px, ${y}px)`, opacity: 1 };
    });
    const taken = firing.transitions.includes(stroke.arc.target);
    const flight = token.current?.animate(frames, {
      duration: LEG_MS,
      delay: taken === !firing.backwards ? 0 : LEG_MS,
      direction: firing.backwards ? 'reverse' : 'normal',
    });
    return () => flight?.cancel();
  }, [firing]);
  return <circle ref={token} class="flight" r={7} />;
}

export function Flights({ scene, firing }: { scene: Scene; firing: Firing }) {
  const fired = new Set(firing.transitions);
  const used = scene.strokes.filter(
    ({ arc }) => !arc.inhibitor && (fired.has(arc.source) || fired.has(arc.target)),
  );
  return (
    <g>
      {used.slice(0, MOST_FLIGHTS).map((stroke, n) => (
        <Flight key={n} stroke={stroke} firing={firing} />
      ))}
    </g>
  );
}
