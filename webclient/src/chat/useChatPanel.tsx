import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isSpectator } from '../games/watching';
import { Chat } from './Chat';
import { ChatButton } from './ChatButton';
import type { Conversation } from './conversation';

const ROOM_TO_SPARE = '(min-width: 64rem) and (orientation: landscape)';

/**
 * The chat beside a stage. It is shut until asked for, unless it is `welcome` and there is room.
 * While the game `needsKeys`, they go back to it after each line.
 */
export function useChatPanel(
  conversation: Conversation,
  welcome: boolean,
  needsKeys = (): boolean => false,
) {
  const [wish, setWish] = useState<boolean | null>(null);
  const [calls, setCalls] = useState(0);
  const input = useRef<HTMLInputElement>(null);
  const hears = !isSpectator(conversation.playerId);
  const open = wish ?? (welcome && hears && matchMedia(ROOM_TO_SPARE).matches);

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
        onDone={() => needsKeys() && input.current?.blur()}
      />
    ),
  };
}
