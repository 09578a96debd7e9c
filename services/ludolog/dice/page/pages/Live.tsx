import { useState } from 'preact/hooks';
import { fetchGame } from '@webclient/api/games';
import { Refusal } from '@webclient/api/http';
import { randomText } from '@webclient/api/random';
import type { GameAnswer } from '@webclient/api/types';
import { t } from '@webclient/i18n/shell';
import { roomText } from '@webclient/room/text';
import { useTournament } from '@webclient/room/tournament';
import { to } from '@webclient/shell/router';
import { Await, useAnswer } from '@webclient/ui/Await';
import { Dialog } from '@webclient/ui/Dialog';
import { Barred, Problem } from '@webclient/ui/states';
import type { LiveProps } from '@webclient/games/game';
import type { Run } from '../run';
import { text } from '../text';
import { useRun } from '../useRun';
import { noteClientSeed, noteRun, seenOf } from '../witness';
import { BetForm } from './BetForm';
import { Ending } from './Ending';
import { Felt, History } from './Felt';
import { Paragraphs } from './Rules';

const LONGEST_SEED = 128;

interface MenuProps {
  onNewGame: () => void;
  onExit: () => void;
  /** For an attempt in a tournament, while it is being played. */
  onGiveUp?: () => void;
}

function Menu({ onNewGame, onExit, onGiveUp }: MenuProps) {
  const tournament = useTournament();
  const [shown, setShown] = useState<'rules' | 'about' | null>(null);
  const item = (label: string, onClick: () => void) => (
    <button class="button" onClick={onClick}>
      {label}
    </button>
  );
  return (
    <nav class="dice-menu" aria-label={text().menu}>
      {tournament ? (
        <a class="button" href={to.tournament(tournament)}>
          {roomText().tournament}
        </a>
      ) : (
        item(text().newGame, onNewGame)
      )}
      {tournament ? onGiveUp && item(t().giveUp, onGiveUp) : item(text().exit, onExit)}
      {item(text().rules, () => setShown('rules'))}
      {item(text().about, () => setShown('about'))}
      {shown && (
        <Dialog title={text()[shown]} onClose={() => setShown(null)}>
          <Paragraphs of={text()[`${shown}Text`]} />
        </Dialog>
      )}
    </nav>
  );
}

function Playing({ first }: { first: GameAnswer<Run> }) {
  const { game, tumbling, busy, error, accept, roll, clear, startAgain, exit, giveUp } =
    useRun(first);
  const [clientSeed, setClientSeed] = useState(
    () => seenOf(first.game_id)?.clientSeed || randomText(),
  );
  const run = game.view;

  return (
    <div class="page dice-page">
      <div class="spread">
        <h1>{text().modes[run.table]}</h1>
        <Menu
          onNewGame={startAgain}
          onExit={exit}
          onGiveUp={run.status === 'playing' ? giveUp : undefined}
        />
      </div>
      <Problem error={error} />
      <div class="columns">
        <Felt run={run} tumbling={tumbling} />
        {run.status === 'playing' ? (
          <BetForm
            game={game}
            busy={busy}
            onAccept={accept}
            onRoll={(bet) => roll(bet, clientSeed)}
          />
        ) : (
          <Ending
            game={game}
            status={run.status}
            justNow={first.view.status === 'playing'}
            onRetry={startAgain}
            onExit={exit}
          />
        )}
        <section class="card stack">
          <div class="spread">
            <h2>{text().history}</h2>
            {run.status === 'playing' && (
              <button class="button" onClick={clear}>
                {text().clear}
              </button>
            )}
          </div>
          <History run={run} />
        </section>
        <section class="card stack">
          <h2>{text().fairness}</h2>
          <dl class="facts">
            <dt>{text().seedHash}</dt>
            <dd>{first.commitment}</dd>
          </dl>
          {run.status === 'playing' && (
            <label class="field">
              <span>{text().clientSeed}</span>
              <input
                value={clientSeed}
                maxLength={LONGEST_SEED}
                spellcheck={false}
                onInput={({ currentTarget: { value } }) => {
                  setClientSeed(value);
                  noteClientSeed(game.game_id, value);
                }}
              />
            </label>
          )}
          <p class="aside">{text().aboutText[1]}</p>
        </section>
      </div>
    </div>
  );
}

export function Live({ gameId }: LiveProps) {
  const answer = useAnswer(async () => {
    const game = await fetchGame<Run>(gameId);
    noteRun(game);
    return game;
  }, [gameId]);
  if (answer.error instanceof Refusal && answer.error.code === 'forbidden') {
    return <Barred gameId={gameId} error={answer.error} />;
  }
  return <Await answer={answer}>{(game) => <Playing key={gameId} first={game} />}</Await>;
}
