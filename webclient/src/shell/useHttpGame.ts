import { useRef, useState } from 'preact/hooks';
import { fetchGame, sendCommand } from '../api/games';
import type { GameAnswer, Tagged } from '../api/types';
import { isPassing, useCatchUp } from '../ui/useCatchUp';

/**
 * A game that is played with no socket, since every answer holds all of it. It is read again
 * whenever another tab may have played, or an answer may have been lost. `doubt` is why what is
 * shown may be stale, until a reading succeeds.
 */
export function useHttpGame<View, Command extends Tagged>(first: GameAnswer<View>) {
  const [game, setGame] = useState(first);
  const [doubt, setDoubt] = useState<unknown>(null);
  const latest = useRef(first);
  const refreshing = useRef(false);

  /** Answers can overtake each other. */
  function show(answer: GameAnswer<View>): void {
    if (answer.version > latest.current.version) setGame((latest.current = answer));
    setDoubt(null);
  }

  const read = (): Promise<void> => fetchGame<View>(first.game_id).then(show, setDoubt);

  function refresh(): void {
    if (refreshing.current) return;
    refreshing.current = true;
    void read().then(() => (refreshing.current = false));
  }

  /** The caller shows the answer. It is null if it was lost, and the command may have landed. */
  async function send(command: Command): Promise<GameAnswer<View> | null> {
    try {
      return await sendCommand<View>(first.game_id, command);
    } catch (error) {
      if (isPassing(error)) {
        setDoubt(error);
        return null;
      }
      // The page offers only what it thinks is allowed, so it is probably behind.
      await read();
      throw error;
    }
  }

  useCatchUp(refresh, isPassing(doubt));
  return { game, latest: () => latest.current, doubt, show, read, refresh, send };
}
