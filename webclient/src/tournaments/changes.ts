import type { Bulletin, BulletinChange } from './api';

/** The bulletin after a change, which may be late or repeated. Null if one before it was missed. */
export function withChange(held: Bulletin | null, change: BulletinChange): Bulletin | null {
  if (held && change.revision < held.revision) return held;
  if (change.since === 0) return { ...held, ...change } as Bulletin;
  if (!held || change.since > held.revision) return null;
  if (!change.matches?.length) return { ...held, ...change, matches: held.matches };
  const matches = new Map([...held.matches, ...change.matches].map((match) => [match.id, match]));
  return { ...held, ...change, matches: [...matches.values()] };
}
