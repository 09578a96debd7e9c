/**
 * Answers from the copy that shell/offline.ts keeps when the server cannot. The page itself always
 * comes from the server if that answers, so nobody who is online gets an old client.
 */

/** A phone that has left the club's network is not refused by it: it just hears nothing. */
const PATIENCE_MS = 6000;

// TypeScript cannot hold a worker's globals and a page's in one program.
interface Work extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<void>): void;
}

const worker = self as unknown as {
  addEventListener(type: string, listener: (event: Work) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

const base = new URL('.', location.href);
const copyOf = (url: string) => caches.match(url, { cacheName: `ludolog${base.pathname}` });

async function serverFirst(request: Request, url: string): Promise<Response> {
  const [served, copy] = [fetch(request), await copyOf(url)];
  if (!copy) return served;
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([served.catch(() => null), late]);
  return response && response.status < 500 ? response : copy;
}

/** The name of an asset holds a hash of its content, so a copy cannot be out of date. */
async function copyFirst(request: Request): Promise<Response> {
  return (await copyOf(request.url)) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(base.href)) return;
  const path = new URL(request.url).pathname.slice(base.pathname.length);
  if (path.startsWith('assets/')) event.respondWith(copyFirst(request));
  else if (path === 'manifest.webmanifest') event.respondWith(serverFirst(request, request.url));
  else if (request.mode === 'navigate' && ['', 'index.html'].includes(path)) {
    event.respondWith(serverFirst(request, base.href));
  }
});

export {};
