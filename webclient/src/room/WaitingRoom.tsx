import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { sendCommand } from '../api/games';
import { reasonOf } from '../api/http';
import { t } from '../i18n/shell';
import { navigationFromHere, to } from '../shell/router';
import { Invitation } from '../ui/Invitation';
import { ask } from '../ui/Question';
import { Problem } from '../ui/states';
import { FixtureRoom } from './FixtureRoom';
import { useLastingRoom } from './lasting';
import { isHosting, useAbsentees, type Room, type RoomCommands } from './room';
import { roomText } from './text';
import { useSingleClicks } from './useSingleClicks';

interface WaitingRoomProps {
  gameId: string;
  room: Room;
  commands: RoomCommands;
  ownSeat: number | null;
  invited: boolean;
  title: string;
  goal: string;
  /** The server's time. */
  now: () => number;
  /** What the room needs before its match can start, if anything. */
  lacking: string | null;
  /** What a player is seated with. */
  seating?: () => object;
  beforeStart?: () => Promise<void>;
  /** The seats, and the host's ways to fill them. */
  children: ComponentChildren;
}

/** A match that has not started. */
export function WaitingRoom(props: WaitingRoomProps) {
  const { fixture } = props.room;
  return fixture ? <FixtureRoom {...props} fixture={fixture} /> : <HostedRoom {...props} />;
}

/** By itself or within a lasting room. */
function HostedRoom(props: WaitingRoomProps) {
  const { gameId, room, ownSeat, invited, seating } = props;
  const { run, send, error } = props.commands;
  const stay = useLastingRoom();
  const navigate = navigationFromHere();
  const singleClicks = useSingleClicks();
  const { seats, capacity } = room;
  const mine = ownSeat === null ? null : seats[ownSeat];
  const free = capacity - seats.length;
  const inLine = stay?.room.line.indexOf(stay.playerId) ?? -1;
  const absentees = useAbsentees(room);
  // Someone may come back while the host is being asked.
  const stillAbsent = useRef(absentees);
  stillAbsent.current = absentees;
  const needsThem = absentees.length > 0 && seats.length - absentees.length < 2;
  const lacking = props.lacking ?? (needsThem ? roomText().waitForAbsent : null);
  const join = () => (stay ? run(() => stay.join()) : send({ type: 'join', ...seating?.() }));
  const setReady = (ready: boolean) => send({ type: 'ready', ready, ...seating?.() });
  const leave = () => stay?.send({ type: 'leave' }) ?? sendCommand(gameId, { type: 'leave' });
  async function start(): Promise<void> {
    await props.beforeStart?.();
    for (const player of stillAbsent.current) await props.commands.unseat(player);
    await sendCommand(gameId, { type: 'start' }).catch((error: unknown) => {
      // If all the others were ready, it started when the last absentee lost their seat.
      if (reasonOf(error) !== 'match_started') throw error;
    });
  }
  async function startNow(): Promise<void> {
    const question = { action: roomText().startWithout, why: roomText().absent(absentees.length) };
    if (!absentees.length || (await ask(question))) run(start);
  }
  useEffect(() => {
    if (!invited) return;
    if (!mine && free) join();
    // The invitation is used up: a reload must not seat someone who has since left.
    navigate(to.game(gameId), 'replace');
  }, [invited]);
  useEffect(() => {
    if (!stay?.eager.value || !mine) return;
    stay.eager.value = false;
    if (!mine.ready) setReady(true);
  }, [stay?.eager.value, !mine]);

  let hint = lacking ?? roomText().startsWhenReady(seats.filter(({ ready }) => !ready).length);
  if (!mine && !free) hint = roomText().fullButWatch;
  if (!mine && inLine >= 0) hint = roomText().placeInLine(t().place(inLine + 1));
  const button = (label: string, onClick: () => void, primary = false) => (
    <button key={label} class={primary ? 'button large primary' : 'button large'} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <section class="room card stack" data-game={gameId} onClickCapture={singleClicks}>
      <div>
        {stay ? (
          <h2>
            {roomText().matchNumber(stay.room.matches + 1)} · {props.title}
          </h2>
        ) : (
          <h1>
            {props.title}{' '}
            <span class="badge">{room.public ? roomText().public : roomText().private}</span>
          </h1>
        )}
        <p class="aside">{props.goal}</p>
      </div>
      {!stay && <Invitation gameId={gameId} code={room.invitation} />}
      <p class="aside">
        {t().seatsTaken(seats.length, capacity)}
        {free > 0 && ` · ${roomText().freeSeats(free)}`}
      </p>
      {props.children}
      <p class="aside" role="status">
        {hint} {stay?.room.starts_at && <b>{roomText().startsSoon}</b>}
      </p>
      <div class="room-buttons">
        <Problem error={error} />
        {mine && (
          <button
            class={mine.ready ? 'button large' : 'button large primary'}
            onClick={() => setReady(!mine.ready)}
          >
            {mine.ready ? roomText().standDown : roomText().getReady}
          </button>
        )}
        {!mine && free > 0 && button(roomText().takeSeat, join, true)}
        {!mine && !free && stay && inLine < 0 && button(roomText().joinLine, join, true)}
        {isHosting(room) && !lacking && button(roomText().startNow, () => void startNow())}
        {stay && (mine || inLine >= 0) && button(roomText().justWatch, () => run(leave))}
        {!stay &&
          mine &&
          button(roomText().leave, () =>
            run(() => leave().then(() => navigate(to.home, 'replace'))),
          )}
      </div>
    </section>
  );
}
