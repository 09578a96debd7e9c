import { useComputed } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { arcKey, type ArcEnds, type Marking } from '../net/net';
import type { Camera } from './camera';
import { captionBelow, captionSizeAt, FONT_SIZE, tidyCaptions } from './captions';
import { Flights, type Firing } from './Flights';
import { grown, holds, overlap, rectangle, type Box } from './geometry';
import { Outline } from './Outline';
import type { Scene, Stroke } from './scene';
import { ArcShape, CaptionShape, NodeShape } from './shapes';

const MOST_FIGURES = 700;
const MOST_STROKES = 1500;
/** What is in sight is rounded outwards to tiles, so that most pans draw nothing anew. */
const TILE = 400;

interface NetDrawingProps {
  scene: Scene;
  camera: Camera;
  marking: Marking;
  enabled?: ReadonlySet<string>;
  /** By a higher priority. */
  heldBack?: ReadonlySet<string>;
  firing?: Firing | null;
  selectedNodes?: readonly string[];
  selectedArc?: ArcEnds | null;
}

function useTilesInSight(camera: Camera): Box {
  const tiles = useComputed(() => {
    const { left, top, right, bottom } = grown(camera.sight, TILE);
    return [left, top, right, bottom].map((edge) => Math.round(edge / TILE) * TILE).join();
  }).value;
  return useMemo(() => {
    const [left, top, right, bottom] = tiles.split(',').map(Number);
    return { left, top, right, bottom };
  }, [tiles]);
}

/** Of too many arcs, those that only pass by are the first to be left out. */
function strokesIn({ strokes }: Scene, sight: Box): Stroke[] {
  const near = strokes.filter(({ box }) => overlap(box, sight));
  if (near.length <= MOST_STROKES) return near;
  const ending = near.filter(({ from, to }) => holds(sight, from) || holds(sight, to));
  return ending.slice(0, MOST_STROKES);
}

function Frames({ scene }: { scene: Scene }) {
  return (
    <g class="frames">
      {scene.frames.map(({ part, box }) => (
        <g key={part}>
          <rect {...rectangle(box)} rx={24} />
          <text x={box.left + 16} y={box.top - 24}>
            {part}
          </text>
        </g>
      ))}
    </g>
  );
}

/** A net and its tokens, for a `Viewport`. It only draws, and only what is in sight. */
export function NetDrawing(props: NetDrawingProps) {
  const { scene, camera, marking, enabled, heldBack, firing, selectedNodes, selectedArc } = props;
  const sight = useTilesInSight(camera);
  const legible = useComputed(() => camera.legible).value;
  const size = useComputed(() => captionSizeAt(camera.scale)).value;
  const figures = useMemo(() => scene.figures.filter(({ at }) => holds(sight, at)), [scene, sight]);
  const crowded = figures.length > MOST_FIGURES;
  const selected = new Set(selectedNodes);

  const arcs = useMemo(() => {
    const strokes = crowded ? [] : strokesIn(scene, sight);
    const visitors = new Set(figures.flatMap(({ node, visitor }) => (visitor ? node.id : [])));
    const chosen = selectedArc && arcKey(selectedArc);
    return strokes.map((stroke) => {
      const [key, ends] = [arcKey(stroke.arc), [stroke.arc.source, stroke.arc.target]];
      const lit = key === chosen || ends.some((id) => selected.has(id));
      const faint = ends.some((id) => visitors.has(id));
      return <ArcShape key={key} {...{ stroke, lit, faint }} />;
    });
  }, [figures, selectedNodes, selectedArc]);

  const captions = useMemo(() => {
    if (crowded || !legible) return [];
    const tidied = tidyCaptions(scene, size);
    return figures.map((figure) => {
      const caption = tidied.get(figure) ?? captionBelow(figure);
      return <CaptionShape key={figure.node.id} caption={caption} />;
    });
  }, [figures, legible, size]);

  if (crowded) return <Outline scene={scene} marking={marking} />;
  return (
    <g class={legible ? 'net' : 'net distant'}>
      <Frames scene={scene} />
      <g>{arcs}</g>
      <g font-size={FONT_SIZE * (scene.tidy ? size : 1)}>{captions}</g>
      <g>
        {figures.map((figure) => (
          <NodeShape
            key={figure.node.id}
            figure={figure}
            tokens={marking.get(figure.node.id) ?? 0}
            enabled={enabled?.has(figure.node.id)}
            held={heldBack?.has(figure.node.id)}
            selected={selected.has(figure.node.id)}
          />
        ))}
      </g>
      {firing && <Flights scene={scene} firing={firing} />}
    </g>
  );
}
