import { useLayoutEffect, useRef } from 'preact/hooks';
import { CRYSTAL } from '../art/allies';
import { Brush, penOf } from './brush';
import { Lens } from './lens';
import { coreOf, paintTerrain, type Terrain } from './terrain';

interface MapPictureProps extends Terrain {
  /** In the canvas's pixels. */
  tile: number;
}

/** A map with nobody on it. */
export function MapPicture({ place, map, tile }: MapPictureProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const lens = new Lens(tile);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const brush = new Brush(penOf(canvas.current), tile);
    paintTerrain(brush, lens, { place, map }, []);
    brush.stamp(CRYSTAL, lens.show(coreOf(map)));
  }, [place, tile]);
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
