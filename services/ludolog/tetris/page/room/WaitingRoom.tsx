import { useEffect, useRef } from 'preact/hooks';
import { sendCommand } from '@webclient/api/games';
import { t } from '@webclient/i18n/shell';
import { to } from '@webclient/shell/router';
import { Invitation } from '@webclient/ui/Invitation';
import { ask } from '@webclient/ui/Question';
import { Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import type { Match, Seat } from '../match/match';
import type { Command } from '../match/wire';
import { handling } from '../settings';
import { seating } from '../start';
import { text } from '../text/text';
import { BotButtons } from './BotButtons';
import { Seats } from './Seats';
import { useSingleClicks } from './useSingleClicks';

/** A slider in another tab changes the handling many times a second. */
const SETTLE_MS = 250;

interface WaitingRoomProps {
  gameId: string;
  match: Match;
  ownSeat: number | null;
  names: string[];
  invited: boolean;
}

function Heading({ match }: { match: Match }) {
  const { mode, first_to, teams } = match;
  return (
    <div>
      <h1>
        {text().modes[mode]}{' '}
        <span class="badge">{match.public ? text().public : text().private}</span>{' '}
        {first_to > 1 && <span class="badge">{text().firstTo(first_to)}</span>}
      </h1>
      <p class="aside">{teams ? text().teamGoal : text().goals[mode]}</p>
    </div>
  );
}

export function WaitingRoom({ gameId, match, ownSeat, names, invited }: WaitingRoomProps) {
  const { run, error } = useAction({ queued: true });
  const singleClicks = useSingleClicks();
  const { seats, capacity } = match;
  const mine = ownSeat === null ? null : seats[ownSeat];
  const hosting = ownSeat === match.host;
  const free = capacity - seats.length;
  const contested = match.opponentsOf(0).length > 0;
  const unready = seats.filter(({ ready }) => !ready).length;
  const latest = useRef(mine);
  latest.current = mine;

  const send = (command: Command) => run(() => sendCommand(gameId, command));
  const join = () => send({ type: 'join', ...seating() });
  const leave = () =>
    run(() => sendCommand(gameId, { type: 'leave' }).then(() => location.replace(to.home)));

  /** A seat keeps the handling that it was taken with, until it is told of another. */
  function staleSeat(): Seat | null {
    const [seat, wanted] = [latest.current, handling.latest()];
    const fields = Object.keys(wanted) as (keyof typeof wanted)[];
    return fields.some((field) => seat?.handling[field] !== wanted[field]) ? seat : null;
  }

  async function sendHandling(): Promise<void> {
    const seat = staleSeat();
    const command: Command | null = seat && { type: 'ready', ready: seat.ready, ...seating() };
    if (command) await sendCommand(gameId, command);
  }

  function startNow(): void {
    run(() => sendHandling().then(() => sendCommand(gameId, { type: 'start' })));
  }

  async function removePlayer(player: string, name: string): Promise<void> {
    const question = { action: text().removePlayer, why: text().removeWhy(name) };
    if (await ask(question)) send({ type: 'remove_player', player });
  }

  useEffect(() => {
    const timer = setTimeout(() => staleSeat() && run(sendHandling), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [handling.value]);

  useEffect(() => {
    if (!invited) return;
    if (!mine && free) join();
    // The invitation is used up: a reload must not seat someone who has since left.
    location.replace(to.game(gameId));
  }, [invited]);

  let hint = text().startsWhenReady(unready);
  if (!contested) hint = seats.length < 2 ? text().needRival : text().needOtherTeam;
  if (!mine && !free) hint = text().fullButWatch;

  return (
    <section class="room card stack" onClickCapture={singleClicks}>
      <Heading match={match} />
      <Invitation gameId={gameId} code={match.invitation} />
      <p class="aside">
        {t().seatsTaken(seats.length, capacity)}
        {free > 0 && ` · ${text().freeSeats(free)}`}
      </p>
      <Seats
        {...{ match, names, ownSeat, send }}
        onRemovePlayer={(player, name) => void removePlayer(player, name)}
      />
      {hosting && free > 0 && <BotButtons free={free} send={send} />}
      <p class="aside" role="status">
        {hint}
      </p>
      <div class="room-buttons">
        <Problem error={error} />
        {mine && (
          <>
            <button
              class={mine.ready ? 'button large' : 'button large primary'}
              onClick={() => send({ type: 'ready', ready: !mine.ready, ...seating() })}
            >
              {mine.ready ? text().standDown : text().getReady}
            </button>
            {hosting && contested && (
              <button class="button large" onClick={startNow}>
                {text().startNow}
              </button>
            )}
            <button class="button large" onClick={leave}>
              {text().leave}
            </button>
          </>
        )}
        {!mine && free > 0 && (
          <button class="button large primary" onClick={join}>
            {text().takeSeat}
          </button>
        )}
      </div>
    </section>
  );
}
