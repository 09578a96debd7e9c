/** The firing rule. */

import { nodesById, remembered, type Marking, type Net, type Place, type Transition } from './net';
import { arcsInto, arcsOutOf } from './wiring';

/** Why a transition cannot fire: `amount` is an arc's weight, a capacity, or a rival's priority. */
export interface Obstacle {
  cause: 'lacking' | 'inhibited' | 'full' | 'outranked';
  node: string;
  amount: number;
}

/** What a firing adds to each place that it touches. */
export function effectOf(net: Net, transition: string): Map<string, number> {
  const effect = new Map<string, number>();
  for (const { source, weight, inhibitor } of arcsInto(net, transition)) {
    if (!inhibitor) effect.set(source, -weight);
  }
  for (const { target, weight } of arcsOutOf(net, transition)) {
    effect.set(target, (effect.get(target) ?? 0) + weight);
  }
  return effect;
}

/** Priorities apart. */
function obstacleInPlaces(net: Net, marking: Marking, transition: string): Obstacle | null {
  for (const { source: place, weight: amount, inhibitor } of arcsInto(net, transition)) {
    const reached = (marking.get(place) ?? 0) >= amount;
    if (inhibitor && reached) return { cause: 'inhibited', node: place, amount };
    if (!inhibitor && !reached) return { cause: 'lacking', node: place, amount };
  }
  for (const [place, change] of effectOf(net, transition)) {
    const amount = (nodesById(net).get(place) as Place).capacity ?? Infinity;
    if ((marking.get(place) ?? 0) + change > amount) return { cause: 'full', node: place, amount };
  }
  return null;
}

const byPriority = remembered((transitions: Transition[]) =>
  transitions.toSorted((one, other) => other.priority - one.priority),
);

export function obstacleTo(net: Net, marking: Marking, transition: string): Obstacle | null {
  const obstacle = obstacleInPlaces(net, marking, transition);
  if (obstacle) return obstacle;
  const own = (nodesById(net).get(transition) as Transition).priority;
  for (const { id: node, priority: amount } of byPriority(net.transitions)) {
    if (amount <= own) break;
    if (!obstacleInPlaces(net, marking, node)) return { cause: 'outranked', node, amount };
  }
  return null;
}

/** Of the transitions that their places allow, those of the highest priority hold back the rest. */
export function choicesAt(net: Net, marking: Marking) {
  const allowed = net.transitions.filter(({ id }) => !obstacleInPlaces(net, marking, id));
  const highest = allowed.reduce((most, { priority }) => Math.max(most, priority), 0);
  return {
    enabled: allowed.filter(({ priority }) => priority === highest),
    heldBack: allowed.filter(({ priority }) => priority < highest),
  };
}

/** Moves the tokens of one firing, forwards or backwards, without asking whether it is enabled. */
export function moveTokens(net: Net, tokens: Map<string, number>, transition: string, way: 1 | -1) {
  for (const [place, change] of effectOf(net, transition)) {
    const count = (tokens.get(place) ?? 0) + way * change;
    if (count) tokens.set(place, count);
    else tokens.delete(place);
  }
}
