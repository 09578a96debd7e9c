/** What typing in each kind of field does to the net. */

import { changeNode, setWeight } from '../net/editing';
import {
  HIGHEST_PRIORITY,
  MOST_TOKENS,
  type ArcEnds,
  type Place,
  type Transition,
} from '../net/net';
import { readCount, readInputCell } from '../net/notation';
import { text } from '../text/text';
import type { Reading } from './NetInput';

const refused = (typed: string, most = MOST_TOKENS) =>
  `${text().notACount(typed, most)} ${text().oldValueStays}`;

export function readTokens({ id, capacity }: Place, typed: string): Reading {
  const tokens = readCount(typed);
  if (tokens === null) return refused(typed);
  if (tokens > (capacity ?? Infinity)) return text().overCapacity;
  return (net) => changeNode(net, id, { tokens });
}

export function readCapacity({ id, tokens }: Place, typed: string): Reading {
  const capacity = readCount(typed);
  if (capacity === null) return refused(typed);
  if (capacity && tokens > capacity) return text().overCapacity;
  return (net) => changeNode(net, id, { capacity: capacity || null });
}

export function readPriority({ id }: Transition, typed: string): Reading {
  const priority = readCount(typed, HIGHEST_PRIORITY);
  if (priority === null) return refused(typed, HIGHEST_PRIORITY);
  return (net) => changeNode(net, id, { priority });
}

export function readWeight(ends: ArcEnds, typed: string): Reading {
  const weight = readCount(typed);
  return weight === null ? refused(typed) : (net) => setWeight(net, ends, weight);
}

export function readInputs(source: string, target: string, typed: string): Reading {
  const cell = readInputCell(typed);
  if (!cell) return refused(typed);
  return (net) => {
    const weighted = setWeight(net, { source, target, inhibitor: false }, cell.weight);
    return setWeight(weighted, { source, target, inhibitor: true }, cell.inhibitor);
  };
}
