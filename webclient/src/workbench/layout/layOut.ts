import { inRows } from './rows';
import type { Layout, Sketch } from './sketch';

const PATIENCE_MS = 10_000;

/** Lays a graph out away from the page's thread. If that fails or drags on, rows will do. */
export async function layOut(sketch: Sketch): Promise<Layout> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const layout = await new Promise<Layout | null>((resolve) => {
    worker.onmessage = (event: MessageEvent<Layout>) => resolve(event.data);
    worker.onerror = () => resolve(null);
    setTimeout(resolve, PATIENCE_MS, null);
    worker.postMessage(sketch);
  });
  worker.terminate();
  return layout ?? inRows(sketch);
}
