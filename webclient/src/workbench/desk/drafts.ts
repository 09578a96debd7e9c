/** Nets in the browser's storage: the one open in each tab, and any that were left unsaved. */

import * as v from 'valibot';
import { FIRST_LOCKER, isVoid, lockers } from '../../shell/lockers';
import { isPlace, nodesById, nodesOf, type Arc, type Net } from '../net/net';

const PREFIX = 'ludolog.net-draft.';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const named = {
  id: v.string(),
  name: v.string(),
  position: v.nullable(v.object({ x: v.number(), y: v.number() })),
  part: v.nullable(v.string()),
};

function isSound(net: Net): boolean {
  const nodes = nodesById(net);
  const joinsBothKinds = ({ source, target }: Arc) => {
    const [from, to] = [nodes.get(source), nodes.get(target)];
    return from && to && isPlace(from) !== isPlace(to);
  };
  return nodes.size === nodesOf(net).length && net.arcs.every(joinsBothKinds);
}

const netSchema: v.GenericSchema<unknown, Net> = v.object({
  format: v.picklist([1, 2]),
  name: v.string(),
  places: v.array(v.object({ ...named, tokens: count, capacity: v.nullable(count) })),
  transitions: v.array(
    v.object({ ...named, basis: v.nullable(v.string()), priority: v.optional(count, 0) }),
  ),
  arcs: v.array(
    v.object({ source: v.string(), target: v.string(), weight: count, inhibitor: v.boolean() }),
  ),
  skeleton: v.optional(v.array(v.object({ name: v.string(), line: v.number() }))),
  spread: v.optional(v.pipe(v.number(), v.minValue(1))),
});

/** Version 1 has no locker, no save in doubt and no priorities. */
const draftSchema = v.object({
  version: v.picklist([1, 2]),
  locker: v.optional(v.string(), FIRST_LOCKER),
  at: v.number(),
  net: v.pipe(netSchema, v.check(isSound)),
  changed: v.boolean(),
  savedAs: v.nullable(v.object({ netId: v.string(), revision: v.number() })),
  saveInDoubt: v.nullish(v.object({ id: v.string(), netId: v.nullable(v.string()) }), null),
  part: v.nullable(v.string()),
  sequence: v.array(v.string()),
  fired: count,
});

export type Draft = v.InferOutput<typeof draftSchema>;

export interface StoredDraft {
  key: string;
  /** The very text in storage, by which a tab can tell that another has written since. */
  written: string;
  draft: Draft;
}

/** Storage may be full, forbidden, or hold junk. */
export function orNull<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    return null;
  }
}

const parseDraft = (written: string) => orNull(() => v.parse(draftSchema, JSON.parse(written)));
export const newDraftKey = () => PREFIX + crypto.getRandomValues(new Uint32Array(2)).join('-');
export const writtenAt = (key: string) => orNull(() => localStorage.getItem(key));
export const discardDraft = (key: string) => void orNull(() => localStorage.removeItem(key));

/** The text that was stored, or null if there was no room. */
export function storeDraft(key: string, draft: Draft): string | null {
  const written = JSON.stringify(draft);
  return orNull(() => {
    localStorage.setItem(key, written);
    return written;
  });
}

function everyonesDrafts(): StoredDraft[] {
  const keys = orNull(() => Object.keys(localStorage)) ?? [];
  return keys.flatMap((key) => {
    const written = key.startsWith(PREFIX) && writtenAt(key);
    const draft = written && parseDraft(written);
    return draft ? { key, written, draft } : [];
  });
}

/** Those of whoever is here, the latest first. */
export function storedDrafts(): StoredDraft[] {
  const own = everyonesDrafts().filter(({ draft }) => lockers.value.includes(draft.locker));
  return own.sort((a, b) => b.draft.at - a.draft.at);
}

export function discardVoidDrafts(): void {
  for (const { key, draft } of everyonesDrafts()) if (isVoid(draft.locker)) discardDraft(key);
}
