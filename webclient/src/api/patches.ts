/** A patch stands for a snapshot, and leaves out what the one before has said already. */

import { decode } from '@msgpack/msgpack';
import { unzlibSync } from 'fflate';
import type { Snapshot } from './socket';

type Fields = Record<string, unknown>;

export interface Patch extends Omit<Snapshot<never>, 'type' | 'view' | 'focus' | 'glance'> {
  type: 'patch';
  changes: Uint8Array;
  own: Fields;
}

interface Changes {
  keep: string[];
  append: Record<string, unknown[]>;
  set: Fields;
}

export function patched<View>(before: View, { changes, own, ...rest }: Patch): Snapshot<View> {
  const { keep, append, set } = decode(unzlibSync(changes)) as Changes;
  const old = before as Fields;
  const view = { ...set, ...own };
  for (const key of keep) view[key] = old[key];
  for (const [key, more] of Object.entries(append))
    view[key] = (old[key] as unknown[]).concat(more);
  return { ...rest, type: 'snapshot', view: view as View, focus: null, glance: null };
}
