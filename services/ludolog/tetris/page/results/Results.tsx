import { useEffect, useRef, useState } from 'preact/hooks';
import type { Seal } from '@webclient/api/types';
import { to } from '@webclient/shell/router';
import { playSound } from '@webclient/shell/sound';
import { Proof } from '@webclient/ui/Proof';
import { Curtain } from '@webclient/ui/Stage';
import { isSolo } from '../engine/modes';
import { Requeue } from '../pages/Requeue';
import { roundScore } from '../pages/RoundBanner';
import { SOUNDS } from '../render/sounds';
import { text } from '../text/text';
import { MatchChart } from './MatchChart';
import { SoloFigures } from './SoloFigures';
import { Standings } from './Standings';
import { leftToBots, placedBehindLowerScore, verdict, type Table } from './verdict';
import { Worth } from './Worth';

interface NextProps extends Table {
  rematchers: string[];
  onPlayAgain: () => void;
}

interface ResultsProps extends NextProps {
  gameId: string;
  seal: Seal;
}

/** The ways on to another game, for someone who played this one. */
function Next({ match, seat, names, rematchers, onPlayAgain }: NextProps) {
  const { seats, arranged, results, mode } = match;
  const others = [...seats.keys()].filter((other) => other !== seat && seats[other].player);
  const asking = others.filter((other) => rematchers.includes(seats[other].player ?? ''));
  let again = others.length ? text().rematch : text().playAgain;
  if (match.rated) again = text().friendlyRematch;
  if (asking.length) again = text().joinRematch;
  const eager = !arranged || asking.length > 0;
  return (
    <>
      <p class="rematch-call" role="status">
        {asking.length > 0 && text().wantRematch(names[asking[0]], asking.length - 1)}
      </p>
      <div class="result-links">
        {arranged && <Requeue match={match} look={eager ? 'large' : 'primary large'} />}
        {(results || isSolo(mode)) && (
          <button class={eager ? 'button primary large' : 'button large'} onClick={onPlayAgain}>
            {again}
          </button>
        )}
      </div>
    </>
  );
}

export function Results({ gameId, seal, ...table }: ResultsProps) {
  const { match, seat } = table;
  const { mode, results, chart, rated } = match;
  const mine = seat === null ? undefined : results?.[seat];
  const [hidden, setHidden] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);

  // The heading takes the focus, and no button: fingers may still be dropping pieces.
  useEffect(() => {
    if (!document.activeElement?.matches('.chat input')) heading.current?.focus();
  }, [hidden]);
  useEffect(() => {
    const finished = mine?.outcome === 'goal' || mine?.outcome === 'time';
    if (isSolo(mode) ? finished : mine?.place === 1) playSound(SOUNDS.win);
  }, []);

  if (hidden) {
    return (
      <button class="button primary show-results" onClick={() => setHidden(false)}>
        {text().results}
      </button>
    );
  }
  const around = seat === null ? undefined : (match.seats[seat].player ?? undefined);
  const board = to.board(`tetris-${rated ? 'ranked' : mode}`, mine?.score ? { around } : {});
  const charted = chart?.seats.some(({ height }) => height.length > 1);
  return (
    <Curtain>
      <h2 ref={heading} tabIndex={-1}>
        {verdict(table)}
      </h2>
      {leftToBots(match) && <p class="aside">{text().leftToBots}</p>}
      {placedBehindLowerScore(match) && <p class="aside">{text().leaversLast}</p>}
      {match.first_to > 1 && <p class="headline">{roundScore(match.rounds, seat)}</p>}
      {results && isSolo(mode) && <SoloFigures mode={mode} result={results[0]} />}
      {mine && around && <Worth gameId={gameId} playerId={around} result={mine} />}
      {seat !== null && <Next {...table} />}
      <div class="result-details">
        {results && !isSolo(mode) && <Standings {...table} results={results} />}
        {chart && charted && <MatchChart {...table} chart={chart} />}
      </div>
      <div class="result-links">
        <a class="button" href={to.replay(gameId)}>
          {text().watchReplay}
        </a>
        <a class="button" href={board}>
          {text().leaderboard}
        </a>
        <button class="button" onClick={() => setHidden(true)}>
          {text().seeBoards}
        </button>
      </div>
      <Proof gameId={gameId} seal={seal} />
    </Curtain>
  );
}
