import { useRef } from 'preact/hooks';
import { reasonOf } from '../../api/http';
import type { LiveTournament } from '../live';

/**
 * An order carries the count of acts that the organiser had seen on beginning it, so that it cannot
 * overwrite another's unseen. Once they have been told of those, they may send it again.
 */
export function useActs(live: LiveTournament, hasBegun = true) {
  const now = () => live.bulletin.peek()?.acts ?? 0;
  const seen = useRef(now());
  if (!hasBegun) seen.current = now();
  return async (send: (acts: number) => Promise<void>): Promise<void> => {
    try {
      await send(seen.current);
      seen.current = now();
    } catch (error) {
      if (reasonOf(error) === 'organiser_was_faster' && (await live.refresh()))
        seen.current = now();
      throw error;
    }
  };
}
