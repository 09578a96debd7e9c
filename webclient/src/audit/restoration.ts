/** The leaf by which a ledger says that it goes on from a backup of another. */

export interface Restoration {
  origin: string;
  time: number;
  size: number;
  root: string;
}

const RESTORED = /^restored (\S+) (\d+) (\d+) ([0-9a-f]{64})$/;

export function parseRestoration(leaf: string): Restoration | null {
  const [, origin, time, size, root] = RESTORED.exec(leaf) ?? [];
  return origin ? { origin, time: Number(time), size: Number(size), root } : null;
}
