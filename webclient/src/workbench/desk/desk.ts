/** The open net, and what is being looked at in it. It outlives a change of page. */

import { batch, computed, signal } from '@preact/signals';
import { route, to } from '../../shell/router';
import { Camera } from '../drawing/camera';
import { sceneOf } from '../drawing/scene';
import { OverLimit } from '../net/editing';
import { record, redo, startHistory, undo } from '../net/history';
import { EMPTY_NET, nodesById, type ArcEnds, type Net } from '../net/net';
import { partsOf } from '../net/parts';
import { weightOf } from '../net/wiring';
import { text } from '../text/text';
import { complain, notice } from './notice';

export const MODES = ['edit', 'run', 'analyse'] as const;
export type Mode = (typeof MODES)[number];

export const mode = computed(() => MODES.find((name) => name === route.value.path[1]) ?? 'edit');
export const linkTo = (name: Mode) => (name === 'edit' ? to.nets : `${to.nets}/${name}`);

export const history = signal(startHistory(EMPTY_NET));
export const net = computed(() => history.value.present);

export interface SavedAs {
  netId: string;
  revision: number;
}

/** The saved net that a save would replace. */
export const savedAs = signal<SavedAs | null>(null);
/** The id of a save that has had no answer, and the net that it was to replace. */
export const saveInDoubt = signal<{ id: string; netId: string | null } | null>(null);
/** The net as it was opened or last saved, if that is known. */
export const original = signal<Net | null>(EMPTY_NET);
export const changed = computed(() => net.value !== original.value);
/** Grows whenever another net takes the place of the open one. */
export const openings = signal(0);

const chosenPart = signal<string | null>(null);
export const part = computed(
  () => partsOf(net.value).find((name) => name === chosenPart.value) ?? null,
);
export const scene = computed(() => sceneOf(net.value, part.value));
export const camera = new Camera();

const picked = signal<{ nodes: string[]; arc: ArcEnds | null }>({ nodes: [], arc: null });
export const selectedNodes = computed(() =>
  picked.value.nodes.filter((id) => nodesById(net.value).has(id)),
);
export const selectedArc = computed(() => {
  const { arc } = picked.value;
  return arc && weightOf(net.value, arc) ? arc : null;
});
/** The nodes of the table cell being typed in, which the canvas picks out. */
export const cellInFocus = signal<string[] | null>(null);

export function select(nodes: string[], arc: ArcEnds | null = null): void {
  picked.value = { nodes, arc };
}

export function viewPart(name: string | null): void {
  chosenPart.value = name;
  camera.fit(scene.value.box);
}

/** Selects a node, and brings it into sight. */
export function goToNode(id: string): void {
  const home = nodesById(net.value).get(id)?.part ?? null;
  if (part.value !== null && part.value !== home) viewPart(home);
  select([id]);
  const figure = scene.value.figures.find(({ node }) => node.id === id);
  if (figure) camera.reveal(figure.at);
}

/** False if the change would pass a limit. Changes with the same `gesture` are undone together. */
export function edit(change: (net: Net) => Net, gesture: object | null = null): boolean {
  try {
    const edited = change(net.value);
    batch(() => {
      history.value = record(history.value, edited, gesture);
      notice.value = null;
    });
    return true;
  } catch (error) {
    if (!(error instanceof OverLimit)) throw error;
    complain(text().limits[error.what]);
    return false;
  }
}

export const undoEdit = () => void (history.value = undo(history.value));
export const redoEdit = () => void (history.value = redo(history.value));
