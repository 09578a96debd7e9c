import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { sendCommand } from '../api/games';
import { t } from '../i18n/shell';
import { to } from '../shell/router';
import { Invitation } from '../ui/Invitation';
import { Problem } from '../ui/states';
import type { Room, RoomCommands } from './room';
import { roomText } from './text';
import { useSingleClicks } from './useSingleClicks';

interface WaitingRoomProps {
  gameId: string;
  room: Room;
  commands: RoomCommands;
  ownSeat: number | null;
  hosting: boolean;
  invited: boolean;
  title: string;
  badge?: string | false;
  goal: string;
  /** What the room needs before its match can start, if anything. */
  lacking: string | null;
  /** What a player is seated with. */
  seating?: () => object;
  beforeStart?: () => Promise<void>;
  /** The seats, and the host's ways to fill them. */
  children: ComponentChildren;
}

export function WaitingRoom(props: WaitingRoomProps) {
  const { gameId, room, ownSeat, hosting, invited, lacking, seating } = props;
  const { run, send, error } = props.commands;
  const singleClicks = useSingleClicks();
  const { seats, capacity } = room;
  const mine = ownSeat === null ? null : seats[ownSeat];
  const free = capacity - seats.length;

  const join = () => send({ type: 'join', ...seating?.() });
  const leave = () =>
    run(() => sendCommand(gameId, { type: 'leave' }).then(() => location.replace(to.home)));

  async function start(): Promise<void> {
    await props.beforeStart?.();
    await sendCommand(gameId, { type: 'start' });
  }

  useEffect(() => {
    if (!invited) return;
    if (!mine && free) join();
    // The invitation is used up: a reload must not seat someone who has since left.
    location.replace(to.game(gameId));
  }, [invited]);

  let hint = lacking ?? roomText().startsWhenReady(seats.filter(({ ready }) => !ready).length);
  if (!mine && !free) hint = roomText().fullButWatch;

  return (
    <section class="room card stack" onClickCapture={singleClicks}>
      <div>
        <h1>
          {props.title}{' '}
          <span class="badge">{room.public ? roomText().public : roomText().private}</span>{' '}
          {props.badge && <span class="badge">{props.badge}</span>}
        </h1>
        <p class="aside">{props.goal}</p>
      </div>
      <Invitation gameId={gameId} code={room.invitation} />
      <p class="aside">
        {t().seatsTaken(seats.length, capacity)}
        {free > 0 && ` · ${roomText().freeSeats(free)}`}
      </p>
      {props.children}
      <p class="aside" role="status">
        {hint}
      </p>
      <div class="room-buttons">
        <Problem error={error} />
        {mine && (
          <>
            <button
              class={mine.ready ? 'button large' : 'button large primary'}
              onClick={() => send({ type: 'ready', ready: !mine.ready, ...seating?.() })}
            >
              {mine.ready ? roomText().standDown : roomText().getReady}
            </button>
            {hosting && !lacking && (
              <button class="button large" onClick={() => run(start)}>
                {roomText().startNow}
              </button>
            )}
            <button class="button large" onClick={leave}>
              {roomText().leave}
            </button>
          </>
        )}
        {!mine && free > 0 && (
          <button class="button large primary" onClick={join}>
            {roomText().takeSeat}
          </button>
        )}
      </div>
    </section>
  );
}
