import { useEffect, useRef, useState } from 'preact/hooks';
import type { Seal } from '@webclient/api/types';
import { NextMatch } from '@webclient/room/NextMatch';
import { useLastingRoom } from '@webclient/room/lasting';
import { roomText } from '@webclient/room/text';
import { to } from '@webclient/shell/router';
import { playSound } from '@webclient/shell/sound';
import { Proof } from '@webclient/ui/Proof';
import { Curtain } from '@webclient/ui/Stage';
import { isSolo } from '../engine/modes';
import { roundScore } from '../pages/RoundBanner';
import { SOUNDS } from '../render/sounds';
import { queueAfter } from '../start';
import { text } from '../text/text';
import { MatchChart } from './MatchChart';
import { SoloFigures } from './SoloFigures';
import { Standings } from './Standings';
import { leftToBots, placedBehindLowerScore, verdict, type Table } from './verdict';
import { Worth } from './Worth';

interface ResultsProps extends Table {
  gameId: string;
  seal: Seal;
  rematchers: string[];
  onPlayAgain: () => void;
}

export function Results({ gameId, seal, rematchers, onPlayAgain, ...table }: ResultsProps) {
  const { match, seat } = table;
  const { mode, results, chart, rated } = match;
  const mine = seat === null ? undefined : results?.[seat];
  const [hidden, setHidden] = useState(!!useLastingRoom()?.room.auto_start);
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
        {verdict(table)} · {text().results}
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
      {match.first_to > 1 && <p class="headline">{roundScore(match, match.rounds, seat)}</p>}
      {results && isSolo(mode) && <SoloFigures mode={mode} result={results[0]} />}
      {mine && around && !match.fixture && (
        <Worth gameId={gameId} playerId={around} result={mine} />
      )}
      <NextMatch
        {...{ seat, rematchers }}
        room={match}
        queue={queueAfter(match)}
        onPlayAgain={results || isSolo(mode) ? onPlayAgain : undefined}
      />
      <div class="result-details">
        {results && !isSolo(mode) && <Standings {...table} results={results} />}
        {chart && charted && <MatchChart {...table} chart={chart} />}
      </div>
      <div class="result-links">
        <a class="button" href={to.replay(gameId)}>
          {roomText().watchReplay}
        </a>
        <a class="button" href={board}>
          {roomText().leaderboard}
        </a>
        <button class="button" onClick={() => setHidden(true)}>
          {text().seeBoards}
        </button>
      </div>
      <Proof gameId={gameId} seal={seal} />
    </Curtain>
  );
}
