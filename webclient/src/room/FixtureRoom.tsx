import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { sendCommand } from '../api/games';
import { duration } from '../i18n/format';
import { t } from '../i18n/shell';
import { to } from '../shell/router';
import { refocus } from '../ui/focus';
import { ask } from '../ui/Question';
import { Problem, Spinner } from '../ui/states';
import { useRenderEvery } from '../ui/useRenderEvery';
import type { Fixture, Room, RoomCommands } from './room';
import { roomText } from './text';

const TICK_MS = 250;
const HURRY_MS = 15_000;

/** After an outage the server waits past `readyBy`, and does not say for how long. */
function Grace({ readyBy, now }: { readyBy: number; now: () => number }) {
  useRenderEvery(TICK_MS);
  const left = readyBy - now();
  if (left < 0) return <p class="fixture-grace strong">{roomText().graceOver}</p>;
  return (
    <p class="fixture-grace" role="timer">
      <span class="aside">{roomText().graceLeft}</span>{' '}
      <b class={left < HURRY_MS ? 'stopwatch hurry' : 'stopwatch'}>{duration(left)}</b>
    </p>
  );
}

interface FixtureRoomProps {
  gameId: string;
  room: Room;
  fixture: Fixture;
  commands: RoomCommands;
  ownSeat: number | null;
  title: string;
  goal: string;
  /** The server's time. */
  now: () => number;
  seating?: () => object;
  /** The seats. */
  children: ComponentChildren;
}

/** A tournament's match that has not started. Only its button to give up costs the seat. */
export function FixtureRoom(props: FixtureRoomProps) {
  const { gameId, room, fixture, ownSeat, now, seating } = props;
  const { run, send, error } = props.commands;
  const mine = ownSeat === null ? null : room.seats[ownSeat];
  const [willing, setWilling] = useState(false);
  const readyButton = useRef<HTMLButtonElement>(null);
  const getReady = () => send({ type: 'ready', ready: true, ...seating?.() });

  useEffect(() => refocus(readyButton.current), []);
  // The server stands down whoever loses their connection, and they may not be looking.
  useEffect(() => {
    if (mine?.ready) setWilling(true);
    else if (mine && willing) getReady();
  }, [mine?.ready]);

  async function giveUp(): Promise<void> {
    if (await ask({ action: roomText().giveMatchUp, why: roomText().giveMatchUpWhy })) {
      run(() => sendCommand(gameId, { type: 'leave' }));
    }
  }

  const { fixtureHints } = roomText();
  return (
    <section class="room card stack" data-game={gameId}>
      <div>
        <h1>
          {props.title} <span class="badge">{roomText().tournament}</span>
        </h1>
        <p class="aside">{props.goal}</p>
      </div>
      <Grace readyBy={room.ready_by ?? 0} now={now} />
      {props.children}
      <p class="aside" role="status">
        {fixtureHints[mine ? (mine.ready ? 'ready' : 'unready') : 'watching']}
      </p>
      <div class="room-buttons">
        <Problem error={error} />
        {mine && !mine.ready && (
          <button ref={readyButton} class="button large primary" onClick={getReady}>
            {roomText().getReady}
          </button>
        )}
        {mine?.ready && (
          <p class="fixture-wait">
            <Spinner /> {roomText().waitingForOthers(room.seats.length - 1)}
          </p>
        )}
      </div>
      <div class="spread">
        <a href={to.tournament(fixture.tournament)}>{roomText().backToTournament}</a>
        {mine && (
          <button class="button" onClick={() => void giveUp()}>
            {t().giveUp}
          </button>
        )}
      </div>
    </section>
  );
}
