import { useEffect, useRef } from 'preact/hooks';
import { sendCommand } from '../../../api/games';
import { t } from '../../../i18n/shell';
import { to } from '../../../shell/router';
import { Icon, IconButton } from '../../../ui/Icon';
import { Invitation } from '../../../ui/Invitation';
import { Problem } from '../../../ui/states';
import { useAction } from '../../../ui/useAction';
import type { Match } from '../match/match';
import { STRENGTHS, type Command } from '../match/wire';
import { handling } from '../settings';
import { text } from '../text/text';

interface WaitingRoomProps {
  gameId: string;
  match: Match;
  ownSeat: number | null;
  names: string[];
  invited: boolean;
  code?: string;
}

export function WaitingRoom({ gameId, match, ownSeat, names, invited, code }: WaitingRoomProps) {
  const { run, error } = useAction({ queued: true });
  const { seats, capacity, mode } = match;
  const mine = ownSeat === null ? null : seats[ownSeat];
  const host = seats.findIndex(({ player }) => player);
  const hosting = ownSeat === host;
  const free = capacity - seats.length;

  // Kept when the address loses it, for a guest who is waiting for a seat to come free.
  const invitation = useRef(code);
  invitation.current = code ?? invitation.current;
  const mayJoin = !mine && free > 0 && (match.public || invitation.current);

  const send = (command: Command) => run(() => sendCommand(gameId, command));
  const join = () =>
    send({ type: 'join', invitation: invitation.current, handling: handling.value });
  const leave = () =>
    run(() => sendCommand(gameId, { type: 'leave' }).then(() => location.replace(to.home)));

  useEffect(() => {
    if (!invited) return;
    if (!mine && free) join();
    // The invitation is used up: a reload must not seat someone who has since left.
    location.replace(to.game(gameId));
  }, [invited]);

  let hint = seats.length < 2 ? text().needRival : text().startsWhenReady;
  if (!mine && !free) hint = text().fullButWatch;

  return (
    <section class="page room card">
      <div>
        <h1>
          {text().modes[mode]}{' '}
          <span class="badge">{match.public ? text().public : text().private}</span>
        </h1>
        <p class="aside">{text().goals[mode]}</p>
      </div>
      {(mine || match.public) && <Invitation gameId={gameId} code={match.invitation} />}
      <ul class="rows" aria-label={text().seats}>
        {seats.map(({ player, ready }, seat) => (
          <li key={player ?? seat}>
            <Icon name={player ? 'person' : 'robot'} />
            <div>
              <bdi class="strong">{names[seat]}</bdi>{' '}
              {seat === ownSeat && <span class="badge">{t().you}</span>}{' '}
              {seat === host && <span class="badge">{text().host}</span>}
            </div>
            {hosting && !player && (
              <IconButton
                icon="close"
                label={text().remove(names[seat])}
                onClick={() => send({ type: 'remove_bot', seat })}
              />
            )}
            <span class={ready ? 'readiness ready' : 'readiness'}>
              {ready && <Icon name="check" />}
              {ready ? text().ready : text().notReady}
            </span>
          </li>
        ))}
        {Array.from({ length: free }, (_, index) => (
          <li key={`free ${index}`} class="free">
            <div>{text().freeSeat}</div>
            {hosting && index === 0 && (
              <span class="cluster" role="group" aria-label={text().addBot}>
                {STRENGTHS.map((strength) => (
                  <button
                    key={strength}
                    class="button"
                    onClick={() => send({ type: 'add_bot', strength })}
                  >
                    + {text().botNames[strength]}
                  </button>
                ))}
              </span>
            )}
          </li>
        ))}
      </ul>
      <p class="aside" role="status">
        {hint}
      </p>
      <Problem error={error} />
      {mine && (
        <div class="room-buttons">
          <button
            class={mine.ready ? 'button large' : 'button large primary'}
            onClick={() => send({ type: 'ready', ready: !mine.ready, handling: handling.value })}
          >
            {mine.ready ? text().standDown : text().getReady}
          </button>
          <button class="button large" onClick={leave}>
            {text().leave}
          </button>
        </div>
      )}
      {mayJoin && (
        <button class="button large primary" onClick={join}>
          {text().takeSeat}
        </button>
      )}
    </section>
  );
}
