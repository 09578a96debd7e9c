/** A run: a firing sequence, and how far along it the net stands. */

import { moveTokens, obstacleTo } from './firing';
import { initialMarking, isPlace, nodesById, type Marking, type Net } from './net';

/** Room for the longest witness, and as much again. */
export const LONGEST_RUN = 200_000;

export interface Run {
  /** Firings past `fired` were rolled back, or are still to be played. */
  sequence: string[];
  fired: number;
  marking: Marking;
}

function canFire(net: Net, marking: Marking, transition: string): boolean {
  const node = nodesById(net).get(transition);
  return !!node && !isPlace(node) && !obstacleTo(net, marking, transition);
}

/** A run at its start. Its sequence ends before the first firing that the net does not allow. */
export function startRun(net: Net, planned: string[] = []): Run {
  const tokens = new Map(initialMarking(net));
  const sequence = [];
  for (const transition of planned.slice(0, LONGEST_RUN)) {
    if (!canFire(net, tokens, transition)) break;
    moveTokens(net, tokens, transition, 1);
    sequence.push(transition);
  }
  return { sequence, fired: 0, marking: initialMarking(net) };
}

export function seek(net: Net, run: Run, step: number): Run {
  const goal = Math.max(0, Math.min(run.sequence.length, step));
  const marking = new Map(run.marking);
  for (let at = run.fired; at < goal; at++) moveTokens(net, marking, run.sequence[at], 1);
  for (let at = run.fired; at > goal; at--) moveTokens(net, marking, run.sequence[at - 1], -1);
  return { sequence: run.sequence, fired: goal, marking };
}

/** Forgets what lay ahead, unless this is that very firing. A disabled transition changes nothing. */
export function fire(net: Net, run: Run, transition: string): Run {
  if (run.fired === LONGEST_RUN || !canFire(net, run.marking, transition)) return run;
  const foreseen = run.sequence[run.fired] === transition;
  const sequence = foreseen ? run.sequence : [...run.sequence.slice(0, run.fired), transition];
  return seek(net, { ...run, sequence }, run.fired + 1);
}
