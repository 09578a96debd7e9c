/** The run of the open net. It starts afresh whenever an edit changes how the net behaves. */

import { batch, computed, signal } from '@preact/signals';
import { camera, linkTo, net, part, scene, select, viewPart } from '../desk/desk';
import { complain, notice } from '../desk/notice';
import type { Firing } from '../drawing/Flights';
import { behavesAlike } from '../net/editing';
import { choicesAt, obstacleTo } from '../net/firing';
import { EMPTY_NET, nameOf } from '../net/net';
import { markedPart } from '../net/parts';
import { fire, LONGEST_RUN, seek, startRun, type Run } from '../net/run';
import { text } from '../text/text';

const TURNS_OF_A_LOOP = 3;

/** A firing sequence that shows something. */
export interface Demonstration {
  claim: () => string;
  sequence: string[];
  loop?: string[];
  node?: string | null;
}

const latest = signal({ net: EMPTY_NET, run: startRun(EMPTY_NET) });
const demonstrated = signal<{ shown: Demonstration; sequence: string[] } | null>(null);

export const run = computed(() =>
  behavesAlike(latest.value.net, net.value) ? latest.value.run : startRun(net.value),
);
const choices = computed(() => choicesAt(net.value, run.value.marking));
export const enabled = computed(() => choices.value.enabled);
export const heldBack = computed(() => choices.value.heldBack);
export const firing = signal<Firing | null>(null);
export const playing = signal<'sequence' | 'chance' | null>(null);

/** It lasts until the user fires something else. */
export const demonstration = computed(() =>
  demonstrated.value?.sequence === run.value.sequence ? demonstrated.value.shown : null,
);

export function resumeRun(sequence: string[], fired: number): void {
  latest.value = { net: net.value, run: seek(net.value, startRun(net.value, sequence), fired) };
  playing.value = firing.value = null;
}

function followTokens(transition?: string): void {
  const marked = part.value && markedPart(net.value, run.value.marking, part.value);
  if (marked !== part.value) return viewPart(marked);
  const figure = scene.value.figures.find(({ node }) => node.id === transition);
  if (figure) camera.follow(figure.at);
}

function advanceTo(next: Run): void {
  const steps = next.fired - run.value.fired;
  const transition = next.sequence.at(steps < 0 ? next.fired : next.fired - 1);
  const single = Math.abs(steps) === 1 ? transition : undefined;
  batch(() => {
    latest.value = { net: net.value, run: next };
    firing.value = single ? { transitions: [single], backwards: steps < 0 } : null;
    notice.value = null;
    followTokens(single);
  });
}

export const goToStep = (step: number) => advanceTo(seek(net.value, run.value, step));

export function stopAtStep(step: number): void {
  playing.value = null;
  goToStep(step);
}

/** Says why, if it cannot. */
export function fireTransition(id: string): void {
  const obstacle = obstacleTo(net.value, run.value.marking, id);
  if (obstacle) {
    const why = text().obstacles[obstacle.cause](nameOf(net.value, obstacle.node), obstacle.amount);
    complain(text().cannotFire(nameOf(net.value, id), why));
  } else if (run.value.fired === LONGEST_RUN) complain(text().longestRun(LONGEST_RUN));
  else advanceTo(fire(net.value, run.value, id));
}

export function stopAndFire(id: string): void {
  playing.value = null;
  fireTransition(id);
}

export function demonstrate(shown: Demonstration): void {
  const turns = Array.from({ length: TURNS_OF_A_LOOP }, () => shown.loop ?? []);
  batch(() => {
    resumeRun([...shown.sequence, ...turns.flat()], 0);
    demonstrated.value = { shown, sequence: run.value.sequence };
    select(shown.node ? [shown.node] : []);
    followTokens();
    playing.value = run.value.sequence.length ? 'sequence' : null;
  });
  location.assign(linkTo('run'));
  scrollTo(0, 0);
}
