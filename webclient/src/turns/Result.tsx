import { kindOf } from '../api/ids';
import { NextMatch } from '../room/NextMatch';
import { Scored } from '../room/Scored';
import { roomText } from '../room/text';
import { useRematch } from '../room/useRematch';
import { to } from '../shell/router';
import { Proof } from '../ui/Proof';
import { Problem } from '../ui/states';
import { useAction } from '../ui/useAction';
import type { Shown } from './liveMatch';
import { text } from './text';

interface ResultProps {
  gameId: string;
  shown: Shown;
  rematchers: string[];
}

export function Result({ gameId, shown, rematchers }: ResultProps) {
  const { run, error } = useAction();
  const { view } = shown;
  const { seat, ending, rated } = view;
  const rematch = useRematch(gameId, view);
  const kind = kindOf(gameId);
  const { player, place, board } = seat === null ? { player: null } : view.seats[seat];
  const finished = view.status === 'finished';
  return (
    <section class="card stack">
      <p>
        {ending && text().endings[ending]}{' '}
        <span class="aside">{text().movesInAll(view.moves)}</span>
      </p>
      {player && place && !view.fixture && (
        <div class="worth" role="status">
          {board ? (
            <Scored {...{ gameId, place, board }} playerId={player} />
          ) : (
            <p class="aside">{text().notCounted}</p>
          )}
        </div>
      )}
      <NextMatch
        {...{ seat, rematchers }}
        room={view}
        queue={to.queue(`${kind}-ranked`)}
        onPlayAgain={finished ? () => run(rematch) : undefined}
      />
      <Problem error={error} />
      <div class="result-links">
        <a class="button" href={to.replay(gameId)}>
          {roomText().watchReplay}
        </a>
        <a
          class="button"
          href={to.board(`${kind}-${rated ? 'ranked' : 'wins'}`, {
            around: (board && player) || undefined,
          })}
        >
          {roomText().leaderboard}
        </a>
      </div>
      <Proof gameId={gameId} seal={shown} />
    </section>
  );
}
