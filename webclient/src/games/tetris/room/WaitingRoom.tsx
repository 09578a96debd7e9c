import { useEffect, useRef, useState } from 'preact/hooks';
import { sendCommand } from '../../../api/games';
import { t } from '../../../i18n/shell';
import { to } from '../../../shell/router';
import { Invitation } from '../../../ui/Invitation';
import { Problem } from '../../../ui/states';
import { useAction } from '../../../ui/useAction';
import type { Match } from '../match/match';
import type { Command } from '../match/wire';
import { seating } from '../start';
import { text } from '../text/text';
import { BotButtons } from './BotButtons';
import { RemovePlayer } from './RemovePlayer';
import { Seats } from './Seats';

interface WaitingRoomProps {
  gameId: string;
  match: Match;
  ownSeat: number | null;
  names: string[];
  invited: boolean;
  code?: string;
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

export function WaitingRoom({ gameId, match, ownSeat, names, invited, code }: WaitingRoomProps) {
  const { run, error } = useAction({ queued: true });
  const [unwanted, setUnwanted] = useState<string | null>(null);
  const { seats, capacity } = match;
  const mine = ownSeat === null ? null : seats[ownSeat];
  const hosting = ownSeat === match.host;
  const free = capacity - seats.length;
  const contested = match.opponentsOf(0).length > 0;
  const unready = seats.filter(({ ready }) => !ready).length;
  // Seats move up when someone leaves, so the one to remove is looked up as late as can be.
  const unwantedSeat = seats.findIndex(({ player }) => unwanted !== null && player === unwanted);

  // Kept when the address loses it, for a guest who is waiting for a seat to come free.
  const invitation = useRef(code);
  invitation.current = code ?? invitation.current;
  const mayJoin = !mine && free > 0 && (match.public || invitation.current);

  const send = (command: Command) => run(() => sendCommand(gameId, command));
  const join = () => send({ type: 'join', invitation: invitation.current, ...seating() });
  const leave = () =>
    run(() => sendCommand(gameId, { type: 'leave' }).then(() => location.replace(to.home)));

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
    <section class="room card stack">
      <Heading match={match} />
      {(mine || match.public) && <Invitation gameId={gameId} code={match.invitation} />}
      <p class="aside">
        {t().seatsTaken(seats.length, capacity)}
        {free > 0 && ` · ${text().freeSeats(free)}`}
      </p>
      <Seats {...{ match, names, ownSeat, send }} onRemovePlayer={setUnwanted} />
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
              <button class="button large" onClick={() => send({ type: 'start' })}>
                {text().startNow}
              </button>
            )}
            <button class="button large" onClick={leave}>
              {text().leave}
            </button>
          </>
        )}
        {mayJoin && (
          <button class="button large primary" onClick={join}>
            {text().takeSeat}
          </button>
        )}
      </div>
      {hosting && unwanted && unwantedSeat >= 0 && (
        <RemovePlayer
          name={names[unwantedSeat]}
          onConfirm={() => send({ type: 'remove_player', player: unwanted })}
          onClose={() => setUnwanted(null)}
        />
      )}
    </section>
  );
}
