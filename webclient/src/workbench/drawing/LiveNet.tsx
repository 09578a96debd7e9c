import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { markingFrom, nameOf, type Net } from '../net/net';
import { markedPart } from '../net/parts';
import { text } from '../text/text';
import { Camera } from './camera';
import type { Firing } from './Flights';
import { NetDrawing } from './NetDrawing';
import { sceneOf } from './scene';
import { Viewport } from './Viewport';

interface LiveNetProps {
  /** Every node has a position. */
  net: Net;
  marking: Record<string, number>;
  firing?: Firing | null;
}

/** A net that something else is running. It fills its parent, and shows the part with the tokens. */
export function LiveNet({ net, marking, firing }: LiveNetProps) {
  const camera = useMemo(() => new Camera(), []);
  const tokens = markingFrom(Object.entries(marking));
  const part = useRef<string | null>(null);
  part.current = markedPart(net, tokens, part.current);
  const scene = useMemo(() => sceneOf(net, part.current), [net, part.current]);
  useLayoutEffect(() => camera.fit(scene.box), [scene]);
  const marked = [...tokens.keys()].map((id) => nameOf(net, id));
  return (
    <Viewport camera={camera} box={scene.box} label={text().liveNet(marked.join(', '))}>
      <NetDrawing {...{ scene, camera, firing }} marking={tokens} />
    </Viewport>
  );
}
