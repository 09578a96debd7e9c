/** The firing rule. */

import { nodesById, type Marking, type Net, type Place, type Transition } from './net';
import { arcsInto, arcsOutOf } from './wiring';

/** Why a transition cannot fire: `amount` is the weight of an arc, or the capacity. */
export interface Obstacle {
  cause: 'lacking' | 'inhibited' | 'full';
  place: string;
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

export function obstacleTo(net: Net, marking: Marking, transition: string): Obstacle | null {
  for (const { source: place, weight: amount, inhibitor } of arcsInto(net, transition)) {
    const reached = (marking.get(place) ?? 0) >= amount;
    if (inhibitor && reached) return { cause: 'inhibited', place, amount };
    if (!inhibitor && !reached) return { cause: 'lacking', place, amount };
  }
  for (const [place, change] of effectOf(net, transition)) {
    const amount = (nodesById(net).get(place) as Place).capacity ?? Infinity;
    if ((marking.get(place) ?? 0) + change > amount) return { cause: 'full', place, amount };
  }
  return null;
}

export function enabledAt(net: Net, marking: Marking): Transition[] {
  return net.transitions.filter(({ id }) => !obstacleTo(net, marking, id));
}

/** Moves the tokens of one firing, forwards or backwards, without asking whether it is enabled. */
export function moveTokens(net: Net, tokens: Map<string, number>, transition: string, way: 1 | -1) {
  for (const [place, change] of effectOf(net, transition)) {
    const count = (tokens.get(place) ?? 0) + way * change;
    if (count) tokens.set(place, count);
    else tokens.delete(place);
  }
}
