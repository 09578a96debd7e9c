import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { text as spectatorText } from '../games/text';
import { isSpectator } from '../games/watching';
import { t } from '../i18n/shell';
import { ReportButton } from '../people/Report';
import { useNames } from '../shell/names';
import { ensureNamed } from '../shell/session';
import { Toggle } from '../ui/choices';
import { Icon, IconButton } from '../ui/Icon';
import { Problem } from '../ui/states';
import './chat.css';
import { LONGEST_REMARK, type Conversation } from './conversation';
import { audibleLines, muting, setMuted } from './muting';

/** Someone who has scrolled further up than this is reading, and is left there. */
const NEAR_THE_END_PIXELS = 40;

function Lines({ conversation }: { conversation: Conversation }) {
  const all = conversation.lines.value;
  const lines = audibleLines(conversation);
  const speakers = [...new Set(all.map(({ player_id }) => player_id))];
  const nameOf = useNames(speakers);
  const { everyone, players } = muting.value;
  const muted = everyone ? [] : speakers.filter((speaker) => players.includes(speaker));
  const log = useRef<HTMLDivElement>(null);
  const atEnd = useRef(true);

  useLayoutEffect(() => {
    conversation.read.value = all.at(-1)?.number ?? 0;
    if (atEnd.current) log.current?.scrollTo(0, log.current.scrollHeight);
  });

  return (
    <div
      ref={log}
      class="chat-lines"
      role="log"
      aria-label={t().chat}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) =>
        (atEnd.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PIXELS)
      }
    >
      {!lines.length && !muted.length && (
        <p class="aside">{everyone ? t().everyoneMuted : t().nothingSaid}</p>
      )}
      {lines.map(({ number, line_id, player_id, text }) => {
        const own = player_id === conversation.playerId;
        return (
          <div key={number} class={own ? 'remark yours' : 'remark'}>
            <p>
              <bdi class="strong">{nameOf(player_id)}</bdi> <bdi>{text}</bdi>
            </p>
            {!own && (
              <>
                <IconButton
                  icon="muted"
                  label={t().mutePlayer(nameOf(player_id))}
                  onClick={() => setMuted(player_id, true)}
                />
                <ReportButton about={{ line_id }} quote={text} name={nameOf(player_id)} />
              </>
            )}
          </div>
        );
      })}
      {muted.map((player) => (
        <button key={player} class="badge" onClick={() => setMuted(player, false)}>
          {t().unmutePlayer(nameOf(player))}
        </button>
      ))}
    </div>
  );
}

interface ChatProps {
  conversation: Conversation;
  input?: RefObject<HTMLInputElement | null>;
  onClose?: () => void;
  /** The player has sent a line or pressed Escape, and may want the keys back for the game. */
  onDone?: () => void;
}

function ClosedChat({ onClose }: Pick<ChatProps, 'onClose'>) {
  return (
    <section class="chat card" aria-label={t().chat}>
      <div class="chat-head">
        <h2>{t().chat}</h2>
        {onClose && <IconButton icon="close" label={t().close} onClick={onClose} />}
      </div>
      <p class="chat-lines aside">{spectatorText().chatNeedsName}</p>
      <button class="button" onClick={() => void ensureNamed()}>
        {t().pickName}
      </button>
    </section>
  );
}

export function Chat({ conversation, input, onClose, onDone }: ChatProps) {
  if (isSpectator(conversation.playerId)) return <ClosedChat onClose={onClose} />;
  return (
    <section class="chat card" aria-label={t().chat}>
      <div class="chat-head">
        <h2>{t().chat}</h2>
        <Toggle
          label={t().muteEveryone}
          value={muting.value.everyone}
          onChange={(everyone) => muting.change({ everyone })}
        />
        {onClose && <IconButton icon="close" label={t().close} onClick={onClose} />}
      </div>
      <Lines conversation={conversation} />
      <Problem error={conversation.problem.value} />
      <form
        class="field"
        onSubmit={(event) => {
          event.preventDefault();
          conversation.send();
          onDone?.();
        }}
      >
        <input
          ref={input}
          type="text"
          aria-label={t().message}
          placeholder={t().message}
          autocomplete="off"
          enterkeyhint="send"
          maxLength={LONGEST_REMARK}
          value={conversation.draft.value}
          onInput={(event) => (conversation.draft.value = event.currentTarget.value)}
          onKeyDown={(event) => event.key === 'Escape' && onDone?.()}
        />
        <button class="icon-button" aria-label={t().send} title={t().send}>
          <Icon name="send" />
        </button>
      </form>
    </section>
  );
}
