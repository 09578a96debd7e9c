import { useComputed, type ReadonlySignal } from '@preact/signals';
import {
  camera,
  cellInFocus,
  mode,
  net,
  scene,
  select,
  selectedArc,
  selectedNodes,
} from '../desk/desk';
import { rectangle, written } from '../drawing/geometry';
import { NetDrawing } from '../drawing/NetDrawing';
import { ARROWS, Viewport } from '../drawing/Viewport';
import { usePageKeys } from '../keys';
import { initialMarking, type Point, type Transition } from '../net/net';
import { enabled, firing, heldBack, run } from '../running/runner';
import { text } from '../text/text';
import { deleteSelection, duplicateSelection, GRID, mover } from './actions';
import { FIRST_FIELD } from './Inspector';
import { lasso, looseArc, pressCanvas, takeTool, tool, TOOLS, type Tool } from './tools';

function escape(): void {
  if (looseArc.value) looseArc.value = null;
  else if (tool.value !== 'pointer') takeTool('pointer');
  else select([]);
}

function selectAll(): void {
  select(scene.value.figures.flatMap(({ node, visitor }) => (visitor ? [] : node.id)));
}

const rename = () => document.getElementById(FIRST_FIELD)?.focus();

const WITH_CONTROL: Record<string, (() => void) | undefined> = {
  a: selectAll,
  d: duplicateSelection,
};

function actionFor({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): (() => void) | undefined {
  if (altKey) return undefined;
  if (ctrlKey || metaKey) return mode.value === 'run' ? undefined : WITH_CONTROL[key];
  const [way, nodes] = [ARROWS[key], selectedNodes.value];
  if (way && nodes.length) return () => mover(nodes)({ x: way.x * GRID, y: way.y * GRID });
  if (key === 'Escape') return escape;
  if (mode.value === 'run') return undefined;
  if (key === 'Delete' || key === 'Backspace') return deleteSelection;
  if (key === 'Enter' || key === 'F2') return rename;
  const named = (Object.keys(TOOLS) as Tool[]).find((name) => TOOLS[name] === key.toLowerCase());
  return named && (() => takeTool(named));
}

function pressKey(event: KeyboardEvent): void {
  const action = actionFor(event);
  if (action) event.preventDefault();
  action?.();
}

function hover(to: Point): void {
  if (looseArc.value) looseArc.value = { ...looseArc.value, to };
}

function doubleClick({ target }: MouseEvent): void {
  if (tool.value === 'pointer' && !(target as Element).closest('button')) rename();
}

function Gesture() {
  const [arc, box] = [looseArc.value, lasso.value];
  return (
    <g class="gesture">
      {arc && <circle cx={arc.from.at.x} cy={arc.from.at.y} r={28} />}
      {arc && <path d={`M${written(arc.from.at)}L${written(arc.to)}`} />}
      {box && <rect {...rectangle(box)} />}
    </g>
  );
}

const useIdsInRun = (transitions: ReadonlySignal<Transition[]>) =>
  useComputed(() =>
    mode.value === 'run' ? new Set(transitions.value.map(({ id }) => id)) : undefined,
  );

export function Canvas() {
  const running = mode.value === 'run';
  const [ready, held] = [useIdsInRun(enabled), useIdsInRun(heldBack)];
  // A click on a tool leaves the focus nowhere, and the keys should work all the same.
  usePageKeys((event) => event.target === document.body && pressKey(event));
  const { places, transitions } = net.value;
  return (
    <div class="canvas" data-tool={running ? 'run' : tool.value} onDblClick={doubleClick}>
      <Viewport
        camera={camera}
        box={scene.value.box}
        label={text().canvas(text().size(places.length, transitions.length))}
        onPress={pressCanvas}
        onHover={hover}
        onKey={pressKey}
      >
        <NetDrawing
          scene={scene.value}
          camera={camera}
          marking={running ? run.value.marking : initialMarking(net.value)}
          enabled={ready.value}
          heldBack={held.value}
          firing={firing.value}
          selectedNodes={(mode.value === 'edit' && cellInFocus.value) || selectedNodes.value}
          selectedArc={selectedArc.value}
        />
        <Gesture />
      </Viewport>
    </div>
  );
}
