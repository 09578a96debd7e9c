/** Settings that live in the browser's storage, and follow the account to other browsers. */
import { computed, effect } from '@preact/signals';
import * as v from 'valibot';
import { get, post } from '../api/http';
import { you } from './session';
import { isStored, serverPath, stored, type Stored } from './stored';

/** A slider changes its setting many times a second. */
const SETTLE_MS = 600;
const LONGEST_WAIT_MS = 3000;

interface Kept {
  settings: Record<string, { version?: unknown } | undefined>;
}

/** Changes that the server has not taken yet, as `PLAYER/NAME`. They win over what it holds. */
const unsent = stored(`unsent${serverPath()}`, 1, { marks: v.fallback(v.array(v.string()), []) });
const player = computed(() => you.value?.player_id);
let asking: Promise<Kept> | null = null;
/** By name, each setting's first look at the account that is shown. */
const arrivals = new Map<string, Promise<unknown>>();

function mark(key: string, isUnsent: boolean): void {
  const others = unsent.latest().marks.filter((other) => other !== key);
  unsent.change({ marks: isUnsent ? [...others, key] : others });
}

/** All settings catch up at the same moments, and share one request. */
const fetchKept = () => (asking ??= get<Kept>('me/settings').finally(() => (asking = null)));

/** Wait for this before using a setting for good. If the server is slow, the browser's own do. */
export function settingsArrived(): Promise<unknown> {
  const late = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS));
  return Promise.race([Promise.all(arrivals.values()), late]);
}

/** Like `stored`. What fails to reach the server is sent when the page is next looked at. */
export function roaming<Fields extends v.ObjectEntries>(
  name: string,
  version: number,
  fields: Fields,
) {
  const local = stored(name, version, fields);
  type Value = ReturnType<typeof local.latest>;
  let timer = 0;

  async function send(owner: string): Promise<void> {
    const value = local.latest();
    await post('me/settings', { settings: { [name]: { version, ...value } } });
    if (local.latest() === value) mark(`${owner}/${name}`, false);
  }

  async function reconcile(owner: string): Promise<void> {
    const isUnsent = () => unsent.latest().marks.includes(`${owner}/${name}`);
    const before = local.latest();
    const kept = isUnsent() ? undefined : (await fetchKept()).settings[name];
    if (player.peek() !== owner || local.latest() !== before) return;
    if (isUnsent() || (!kept && isStored(name))) return send(owner);
    if (kept?.version !== version) return;
    const value = v.parse(v.object(fields), kept);
    if (JSON.stringify(value) !== JSON.stringify(before)) local.change(value);
  }

  async function reconcileIfAble(): Promise<void> {
    const owner = player.peek();
    if (owner) await reconcile(owner).catch(() => null);
  }

  const catchUp = () => void reconcileIfAble();

  function changed(): void {
    const owner = player.peek();
    if (owner) mark(`${owner}/${name}`, true);
    clearTimeout(timer);
    timer = setTimeout(catchUp, SETTLE_MS);
  }

  effect(() => void (player.value && arrivals.set(name, Promise.resolve().then(reconcileIfAble))));
  addEventListener('online', catchUp);
  addEventListener('visibilitychange', () => document.hidden || catchUp());
  return Object.assign(
    computed(() => local.value),
    {
      latest: () => local.latest(),
      change(changes: Partial<Value>): void {
        local.change(changes);
        changed();
      },
      reset(): void {
        local.reset();
        changed();
      },
    },
  ) as Stored<Value>;
}
