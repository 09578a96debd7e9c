/** What the news socket has told this page, and where the page says that it is. */
import { batch, computed, effect, signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { withCookieLock } from '../account/lock';
import { NewsSocket, type Friends, type News, type Online } from '../api/newsSocket';
import { watchedGame } from '../shell/ownGames';
import { refreshSession, you } from '../shell/session';
import { EMPTY_INBOX, inbox } from './inbox';

/** One page gives way to the next in several steps, which are told as one. */
const SETTLE_MS = 30;

export const friends = signal<Friends | null>(null);
export const online = signal<Online | null>(null);
export const isCutOff = signal(false);

export interface RoomListener {
  readonly roomId: string;
  receive(news: News): void;
  disconnect(): void;
}

const inRoom = signal<RoomListener | null>(null);
const showings = signal(0);
const player = computed(() => you.value?.player_id);

const socket: NewsSocket = new NewsSocket({
  receive(news) {
    if (news.type === 'hello' && news.player_id !== player.peek()) {
      refreshSession().catch(() => null);
    } else if (news.type === 'inbox') {
      isCutOff.value = false;
      inbox.value = news;
    } else if (news.type === 'friends') friends.value = news;
    else if (news.type === 'online') online.value = news;
    else inRoom.peek()?.receive(news);
  },
  disconnect(inDoubt) {
    inRoom.peek()?.disconnect();
    // A token also dies when it is replaced, and the tab that is doing that holds the lock.
    if (inDoubt)
      withCookieLock(() => Promise.resolve())
        .then(refreshSession)
        .catch(() => null);
    isCutOff.value = true;
  },
});

export const sayInRoom = (text: string): boolean => socket.say(text);

/** Tells the server afresh where the page is, as if it had only now come there. */
export const comeAgain = (): void => socket.open();

export function keepListening(): void {
  effect(() => {
    if (!player.value) return;
    socket.open();
    return () => {
      socket.close();
      batch(() => ([inbox.value, friends.value, online.value] = [EMPTY_INBOX, null, null]));
    };
  });
  effect(() => {
    const room = inRoom.value?.roomId ?? null;
    const at = { room, playing: watchedGame.value !== null, people: showings.value > 0 };
    const timer = setTimeout(() => socket.move(at), SETTLE_MS);
    return () => clearTimeout(timer);
  });
  addEventListener('online', () => socket.probe());
  addEventListener('visibilitychange', () => document.hidden || socket.probe());
}

/** While the component is shown, `friends` and `online` are kept fresh. */
export function usePeople(): void {
  useLayoutEffect(() => {
    showings.value++;
    return () => void showings.value--;
  }, []);
}

let lastLeft: { roomId: string; at: number } | null = null;

/** While the component is shown, the page is in that room. */
export function useRoomNews(listener: RoomListener | null): void {
  useLayoutEffect(() => {
    if (!listener) return;
    inRoom.value = listener;
    // The server may not have heard that the page had left, and would then send nothing.
    if (lastLeft?.roomId === listener.roomId && performance.now() - lastLeft.at < 1000) comeAgain();
    return () => {
      lastLeft = { roomId: listener.roomId, at: performance.now() };
      if (inRoom.peek() === listener) inRoom.value = null;
    };
  }, [listener]);
}
