import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Chat } from '@webclient/chat/Chat';
import { ChatButton } from '@webclient/chat/ChatButton';
import type { Conversation } from '@webclient/chat/conversation';
import type { LiveGame } from '../match/liveGame';

const ROOM_TO_SPARE = '(min-width: 64rem) and (orientation: landscape)';

/** The chat of a match. It is shut until asked for, or until there is nothing left to play. */
export function usePlayChat(conversation: Conversation, game: LiveGame) {
  const [wish, setWish] = useState<boolean | null>(null);
  const [calls, setCalls] = useState(0);
  const input = useRef<HTMLInputElement>(null);
  const company = game.match.seats.filter(({ player }) => player).length > 1;
  const open = wish ?? (game.phase === 'ended' && company && matchMedia(ROOM_TO_SPARE).matches);

  useLayoutEffect(() => {
    if (calls) input.current?.focus();
  }, [calls]);

  function write(): void {
    setWish(true);
    setCalls((before) => before + 1);
  }

  return {
    write,
    button: (
      <ChatButton
        conversation={conversation}
        open={open}
        onClick={open ? () => setWish(false) : write}
      />
    ),
    panel: open && (
      <Chat
        conversation={conversation}
        input={input}
        onClose={() => setWish(false)}
        onDone={() => game.inPlay && input.current?.blur()}
      />
    ),
  };
}
