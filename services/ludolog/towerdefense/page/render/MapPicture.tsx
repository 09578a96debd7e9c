import { useLayoutEffect, useRef } from 'preact/hooks';
import { CRYSTAL } from '../art/allies';
import { Brush, penOf } from './brush';
import { Lens } from './lens';
import { coreOf, paintTerrain, type Terrain } from './terrain';

const lens = new Lens(18);

/** A map with nobody on it. */
export function MapPicture({ place, map }: Terrain) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const brush = new Brush(penOf(canvas.current), lens.tile);
    paintTerrain(brush, lens, { place, map }, []);
    brush.stamp(CRYSTAL, lens.show(coreOf(map)));
  }, [place]);
  return (
    <canvas
      class="td-map"
      ref={canvas}
      width={lens.width}
      height={lens.height}
      aria-hidden="true"
    />
  );
}
