/** A copy of the client for when there is no connection. The service worker only falls back on it. */

import * as v from 'valibot';
import { request } from '../api/http';
import { stored } from './stored';

const base = new URL('.', document.baseURI);

/** `home` is the page that is of use offline; it is empty while no copy is kept. */
export const offline = stored(`offline${base.pathname}`, 1, {
  home: v.fallback(v.pipe(v.string(), v.startsWith('#/')), ''),
});

type BuiltFiles = Record<string, { file: string; css?: string[]; assets?: string[] }>;

/** Browsers allow it only over HTTPS, and on the server's own machine. */
export const canKeepClient = (): boolean => 'serviceWorker' in navigator && 'caches' in window;

const fresh = (path: string) => request(new URL(path, base), { cache: 'no-cache' });

async function copyClient(): Promise<void> {
  const [page, list] = await Promise.all([fresh(''), fresh('files.json')]);
  const files = Object.values((await list.json()) as BuiltFiles)
    .flatMap(({ file, css = [], assets = [] }) => [file, ...css, ...assets])
    .filter((path) => path.startsWith('assets/'));
  const wanted = new Set(['manifest.webmanifest', ...files].map((it) => new URL(it, base).href));
  const cache = await caches.open(`ludolog${base.pathname}`);
  const held = (await cache.keys()).map(({ url }) => url).filter((url) => url !== base.href);
  await cache.addAll([...wanted].filter((url) => !held.includes(url)));
  // The page goes in after its files, so that a copy which is cut short leaves the old one whole.
  await cache.put(base, page);
  await Promise.all(held.filter((url) => !wanted.has(url)).map((url) => cache.delete(url)));
}

export async function keepClient(home: string): Promise<void> {
  if (!canKeepClient()) return;
  await navigator.serviceWorker.register(new URL('service-worker.js', base));
  await Promise.all([copyClient(), navigator.serviceWorker.ready]);
  offline.change({ home });
  // Asks the browser not to clear the copy, or the games with it, when it is short of room.
  void navigator.storage.persist();
}

/** If the server cannot be reached the old copy still serves, so this never fails. */
export async function renewClient(): Promise<void> {
  if (offline.peek().home && canKeepClient()) await copyClient().catch(() => undefined);
}
