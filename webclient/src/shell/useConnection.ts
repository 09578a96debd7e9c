import { useEffect, useMemo, useState } from 'preact/hooks';
import { Refusal } from '../api/http';
import { sitDown } from '../api/signed';
import {
  GameSocket,
  type Link,
  type ServerMessage,
  type Signing,
  type Watcher,
} from '../api/socket';
import type { Seal } from '../api/types';
import { Conversation } from '../chat/conversation';
import { delayOf, isSpectator, shownDelay } from '../games/watching';
import { useLastingRoom, useWayToRoom } from '../room/lasting';
import { signerFor } from '../signing/socketSigner';
import { watchedGame } from './ownGames';
import { refreshSession, setAccount } from './session';
import { useOneTab } from './useOneTab';

/** A game's side of a connection. */
export interface Follower<View, Event> {
  receive(message: ServerMessage<View, Event>): void;
  /** What it holds may no longer be true; a snapshot will follow. */
  freeze(): void;
  /** In place of `freeze`, if it can play on for a moment and send its inputs again. */
  drift?(): void;
  /** The parts of a large game to keep following over a reconnect. */
  readonly wanted: number[];
}

/**
 * Watches a game for as long as the page shows it, and renders again at each snapshot. `seal` is
 * null until the first. `rematchers` are the players who want the next match. In a lasting room,
 * the conversation is the room's. A game with no seat to fight over says `anyTabs`.
 */
export function useConnection<View, Event, F extends Follower<View, Event>>(
  gameId: string,
  playerId: string,
  follow: (link: Link) => F & Follower<View, Event>,
  { anyTabs = false } = {},
) {
  const [seal, setSeal] = useState<Seal | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const onlyWatches = isSpectator(playerId);
  const { displaced, reclaim } = useOneTab(gameId, { anyTabs: anyTabs || onlyWatches });
  const [convened, setConvened] = useState(false);
  const [rematchers, setRematchers] = useState<string[]>([]);

  const { socket, game, conversation } = useMemo(() => {
    let reachable = true;
    const watcher: Watcher<View, Event> = {
      receive(message) {
        reachable = true;
        // The cookie is now another account's, for which this page must not play.
        if (message.type === 'hello' && !onlyWatches && message.player_id !== playerId) {
          socket.close();
          return void refreshSession().catch(setRefusal);
        }
        game.receive(message);
        conversation.receive(message);
        if (message.type === 'snapshot') {
          setSeal({ commitment: message.commitment, seed: message.seed });
          shownDelay.value = delayOf(message, playerId);
          const { convened, fixture } = message.view as { convened?: boolean; fixture?: object };
          setConvened(!message.seed && !!convened && !fixture);
        } else if (message.type === 'rematch') {
          setRematchers((before) => [...new Set([...before, message.player_id])]);
        } else if (message.type === 'no_rematch') {
          setRematchers((before) => before.filter((player) => player !== message.player_id));
        } else if (message.type === 'refused' && message.ends_watch) {
          setRefusal(new Refusal(message.code, message.message, message.detail));
          socket.close();
        }
      },
      move() {
        if (game.drift) game.drift();
        else game.freeze();
        conversation.lose(new Refusal('unreachable'));
      },
      disconnect(tokenDied) {
        game.freeze();
        conversation.lose(new Refusal('unreachable'));
        if (tokenDied) setAccount(null);
        // A browser hides why a socket was turned away, so ask whether the token still lives.
        else if (reachable) refreshSession().catch(() => (reachable = true));
        reachable = false;
      },
      wanted: () => game.wanted,
    };
    const signing: Signing = {
      sitDown: () => sitDown(gameId, playerId),
      signer: (send) => signerFor(gameId, playerId, send),
    };
    const socket = new GameSocket(gameId, watcher, onlyWatches ? null : signing);
    const game: F = follow(socket);
    const conversation = new Conversation(playerId, (text) => socket.say(text));
    return { socket, game, conversation };
  }, [gameId]);

  useEffect(() => {
    if (displaced) return;
    socket.open();
    watchedGame.value = gameId;
    return () => {
      if (watchedGame.peek() === gameId) watchedGame.value = null;
      shownDelay.value = null;
      socket.close();
      game.freeze();
    };
  }, [socket, displaced]);

  const stay = useLastingRoom();
  useWayToRoom(gameId, convened && !stay && !onlyWatches);
  const shared = { game, seal, refusal, displaced, reclaim };
  if (!stay) return { ...shared, conversation, rematchers };
  // The page may hear that a match is over before its room has the next one.
  const next = stay.room.match?.game_id === gameId ? null : stay.room.match;
  return { ...shared, conversation: stay.conversation, rematchers: next?.ready ?? [] };
}
