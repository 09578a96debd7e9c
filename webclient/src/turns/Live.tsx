import type { Conversation } from '../chat/conversation';
import type { LiveProps } from '../games/game';
import { kindOf } from '../api/ids';
import { t } from '../i18n/shell';
import { BeforeMatch } from '../room/BeforeMatch';
import { Forfeits } from '../room/Forfeits';
import { hostOf, isHosting, useRoomCommands } from '../room/room';
import { SeatLine } from '../room/SeatLine';
import { roomText } from '../room/text';
import { useSeatNames } from '../room/useSeatNames';
import { WaitingRoom } from '../room/WaitingRoom';
import { to } from '../shell/router';
import { useConnection } from '../shell/useConnection';
import { Icon } from '../ui/Icon';
import { Barred, Waiting } from '../ui/states';
import { LiveMatch } from './liveMatch';
import { Match } from './Match';
import type { Page } from './page';
import { text } from './text';
import { hasStarted, type View } from './view';

interface RoomProps {
  page: Page;
  gameId: string;
  invited: boolean;
  view: View;
  stale: boolean;
  now: () => number;
  conversation: Conversation;
}

function Room({ page, gameId, invited, view, stale, now, conversation }: RoomProps) {
  const commands = useRoomCommands(gameId);
  const names = useSeatNames(view.seats);
  const { seats, seat: ownSeat, capacity, fewest, arranged, has_bot } = view;
  const { title, blurb } = page.text();
  const hosting = isHosting(view);
  function remove(seat: number): void {
    const { player } = seats[seat];
    if (player) void commands.removePlayer(player, names[seat]);
    else commands.send({ type: 'remove_bot', seat });
  }

  const list = (
    <ul class="seats" aria-label={roomText().seats}>
      {seats.map(({ player }, seat) => (
        <SeatLine
          key={player ?? seat}
          room={view}
          seat={seat}
          name={names[seat]}
          yours={seat === ownSeat}
          host={player !== null && player === hostOf(view)}
          onRemove={hosting && seat !== ownSeat ? () => remove(seat) : undefined}
        />
      ))}
    </ul>
  );
  const requeue = arranged && (
    <button
      class="button primary large"
      onClick={() => location.replace(to.queue(`${kindOf(gameId)}-ranked`))}
    >
      {roomText().nextMatch}
    </button>
  );
  return (
    <BeforeMatch {...{ stale, conversation, requeue }} room={view} seats={list}>
      <WaitingRoom
        {...{ gameId, commands, ownSeat, invited, title, now }}
        room={view}
        goal={blurb}
        lacking={
          seats.length < fewest
            ? text().needPlayers(fewest - seats.length, has_bot && hosting)
            : null
        }
      >
        {list}
        {hosting && has_bot && seats.length < capacity && (
          <button class="button" onClick={() => commands.send({ type: 'add_bot' })}>
            <Icon name="robot" />
            {text().addBot}
          </button>
        )}
      </WaitingRoom>
    </BeforeMatch>
  );
}

export function Live({ page, gameId, you, invited }: LiveProps & { page: Page }) {
  const {
    game: match,
    conversation,
    rematchers,
    refusal,
  } = useConnection<View, never, LiveMatch>(gameId, you.player_id, () => new LiveMatch(gameId), {
    anyTabs: true,
  });
  const shown = match.shown.value;
  if (refusal) return <Barred gameId={gameId} error={refusal} />;
  if (!shown) return <Waiting>{t().connecting}</Waiting>;
  const { view } = shown;
  return (
    <Forfeits room={view} started={hasStarted(view)} fewest={view.fewest}>
      {hasStarted(view) ? (
        <Match {...{ page, gameId, match, shown, conversation, rematchers }} />
      ) : (
        <Room
          {...{ page, gameId, invited, view, conversation }}
          stale={match.stale.value}
          now={() => match.time.now()}
        />
      )}
    </Forfeits>
  );
}
