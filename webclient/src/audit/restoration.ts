/** The leaf by which a ledger says that it goes on from a backup of another. */

export interface Restoration {
  origin: string;
  size: number;
  root: string;
}

const RESTORED = /^restored (\S+) \d+ (\d+) ([0-9a-f]{64})$/;

export function parseRestoration(leaf: string): Restoration | null {
  const [, origin, size, root] = RESTORED.exec(leaf) ?? [];
  return origin ? { origin, size: Number(size), root } : null;
}
