import { t } from '../i18n/shell';
import { IconButton } from '../ui/Icon';
import type { Conversation } from './conversation';
import { audibleLines } from './muting';

interface ChatButtonProps {
  conversation: Conversation;
  open: boolean;
  onClick: () => void;
}

export function ChatButton({ conversation, open, onClick }: ChatButtonProps) {
  const read = conversation.read.value;
  const unread = open ? 0 : audibleLines(conversation).filter(({ number }) => number > read).length;
  const label = unread ? t().chatUnread(unread) : t().chat;
  return (
    <span class="chat-button" data-unread={unread || undefined}>
      <IconButton icon="chat" label={label} pressed={open} onClick={onClick} />
    </span>
  );
}
