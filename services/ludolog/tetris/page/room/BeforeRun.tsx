import { useEffect, useRef } from 'preact/hooks';
import { sendCommand } from '@webclient/api/games';
import { roomText } from '@webclient/room/text';
import { BackToTournament, useTournament } from '@webclient/room/tournament';
import { settingsArrived } from '@webclient/shell/roaming';
import { refocus } from '@webclient/ui/focus';
import { Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import type { Match } from '../match/match';
import { seating } from '../start';
import { text } from '../text/text';

interface BeforeRunProps {
  gameId: string;
  match: Match;
  ownSeat: number | null;
}

/** A solo game that was opened to wait for its player, as an attempt in a tournament is. */
export function BeforeRun({ gameId, match: { mode, status }, ownSeat }: BeforeRunProps) {
  const tournament = useTournament();
  const { run, busy, error } = useAction();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => refocus(button.current), []);
  const mayStart = status === 'waiting' && ownSeat !== null;
  const unstarted = mayStart ? text().runRules : text().runNotStarted;

  async function start(): Promise<void> {
    await settingsArrived();
    await sendCommand(gameId, { type: 'ready', ...seating() });
  }

  return (
    <section class="page narrow card queue" data-game={gameId}>
      <h1>
        {text().modes[mode]} {tournament && <span class="badge">{roomText().tournament}</span>}
      </h1>
      <p>{text().goals[mode]}</p>
      <p class="aside">{status === 'waiting' ? unstarted : roomText().abandoned}</p>
      <Problem error={error} />
      {mayStart && (
        <button
          ref={button}
          class="button primary large"
          aria-busy={busy}
          onClick={() => run(start)}
        >
          {text().startRun}
        </button>
      )}
      {tournament && <BackToTournament id={tournament} look={mayStart ? '' : undefined} />}
    </section>
  );
}
