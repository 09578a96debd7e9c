import { useEffect, useRef } from 'preact/hooks';
import { sendCommand } from '@webclient/api/games';
import { isHosting, useRoomCommands } from '@webclient/room/room';
import { roomText } from '@webclient/room/text';
import { WaitingRoom as SharedRoom } from '@webclient/room/WaitingRoom';
import type { Match, Seat } from '../match/match';
import type { Command } from '../match/wire';
import { handling } from '../settings';
import { seating } from '../start';
import { text } from '../text/text';
import { BotButtons } from './BotButtons';
import { describeCustom, describeOptions } from './describe';
import { Seats } from './Seats';

/** A slider in another tab changes the handling many times a second. */
const SETTLE_MS = 250;

interface WaitingRoomProps {
  gameId: string;
  match: Match;
  ownSeat: number | null;
  names: string[];
  invited: boolean;
  now: () => number;
}

function lackOf(match: Match): string | null {
  if (!match.seats.some(({ player }) => player)) return roomText().needPlayer;
  if (match.opponentsOf(0).length) return null;
  return match.seats.length < 2 ? roomText().needRival : text().needOtherTeam;
}

export function WaitingRoom({ gameId, match, ownSeat, names, invited, now }: WaitingRoomProps) {
  const commands = useRoomCommands(gameId);
  const { seats, capacity, mode, teams } = match;
  const hosting = isHosting(match);
  const [title, ...terms] = describeOptions({ ...match, bots: [] });
  const rules = [...terms, ...describeCustom(match.custom)];
  const free = capacity - seats.length;
  const latest = useRef<Seat | null>(null);
  latest.current = ownSeat === null ? null : seats[ownSeat];

  const send = (command: Command) => commands.send({ ...command });

  /** A seat keeps the handling that it was taken with, until it is told of another. */
  function staleSeat(): Seat | null {
    const [seat, wanted] = [latest.current, handling.latest()];
    const fields = Object.keys(wanted) as (keyof typeof wanted)[];
    return fields.some((field) => (seat?.handling[field] ?? 0) !== wanted[field]) ? seat : null;
  }

  async function sendHandling(): Promise<void> {
    const seat = staleSeat();
    const command: Command | null = seat && { type: 'ready', ready: seat.ready, ...seating() };
    if (command) await sendCommand(gameId, command);
  }

  useEffect(() => {
    const timer = setTimeout(() => staleSeat() && commands.run(sendHandling), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [handling.value, ownSeat === null]);

  return (
    <SharedRoom
      {...{ gameId, commands, ownSeat, invited, seating, title, now }}
      room={match}
      goal={teams ? text().teamGoal : text().goals[mode]}
      lacking={lackOf(match)}
      beforeStart={sendHandling}
    >
      {rules.length > 0 && (
        <ul class="rule-list" aria-label={text().rules}>
          {rules.map((rule) => (
            <li key={rule} class="badge">
              {rule}
            </li>
          ))}
        </ul>
      )}
      <Seats
        {...{ match, names, ownSeat, send }}
        onRemovePlayer={(player, name) => void commands.removePlayer(player, name)}
      />
      {hosting && free > 0 && <BotButtons free={free} send={send} />}
    </SharedRoom>
  );
}
