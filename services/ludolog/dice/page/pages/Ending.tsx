import { useState } from 'preact/hooks';
import type { GameAnswer } from '@webclient/api/types';
import { t } from '@webclient/i18n/shell';
import { BackToTournament, useTournament } from '@webclient/room/tournament';
import { to } from '@webclient/shell/router';
import { you } from '@webclient/shell/session';
import { Await, useAnswer } from '@webclient/ui/Await';
import { Dialog } from '@webclient/ui/Dialog';
import { Proof } from '@webclient/ui/Proof';
import { useGrace } from '@webclient/ui/useGrace';
import type { Run } from '../run';
import { text } from '../text';
import { checkRun, Judgement } from './Fairness';

interface EndingProps {
  game: GameAnswer<Run>;
  status: 'won' | 'lost' | 'quit';
  /** It ended on this page, so the player is told in a dialog too. */
  justNow: boolean;
  onRetry: () => void;
  onExit: () => void;
}

export function Ending({ game, status, justNow, onRetry, onExit }: EndingProps) {
  const [telling, setTelling] = useState(justNow);
  const fairness = useAnswer(() => checkRun(game), [game.game_id]);
  const settled = useGrace() || !justNow;
  const tournament = useTournament();
  const { score, rolls, table } = game.view;
  const around = status === 'won' ? you.value?.player_id : undefined;

  const body = (
    <>
      <p>{text().finalScore(score, rolls)}</p>
      <Await answer={fairness}>{(found) => <Judgement {...found} />}</Await>
      <div class="cluster" inert={!settled}>
        {tournament ? (
          <BackToTournament id={tournament} look="primary" />
        ) : (
          <>
            <button class="button primary" onClick={onRetry}>
              {status === 'lost' ? text().retry : text().newGame}
            </button>
            <button class="button" onClick={onExit}>
              {text().exit}
            </button>
          </>
        )}
        <a href={to.replay(game.game_id)}>{t().replay}</a>
        <a href={to.board(`dice-${table}`, { around })}>{t().leaderboards}</a>
      </div>
    </>
  );

  return (
    <section class="card stack">
      <h2>{text().ended[status]}</h2>
      {telling ? (
        <Dialog title={text().endings[status]} onClose={() => setTelling(false)}>
          {body}
        </Dialog>
      ) : (
        body
      )}
      <Proof gameId={game.game_id} seal={game} />
    </section>
  );
}
