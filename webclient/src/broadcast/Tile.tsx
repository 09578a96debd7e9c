import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import type { PictureProps, Progress } from '../games/game';
import { t } from '../i18n/shell';
import type { Bulletin, Match } from '../tournaments/api';
import { useEntrantNames } from '../tournaments/Name';
import { matchName } from '../tournaments/text/wording';
import type { Feature } from './director';
import { Scoreboard } from './Scoreboard';
import { text } from './text';

/** The entrant in each seat. The server's bots have no ids, and sit in the order that was called. */
function seatedIn({ seats }: Progress, match: Match, { entrants }: Bulletin): number[] {
  const called = match.seats;
  const bots = called.filter((entrant) => !entrants[entrant].player);
  return seats.flatMap(
    ({ player }) =>
      (player ? called.find((it) => entrants[it].player === player) : bots.shift()) ?? [],
  );
}

function verdict({ status, seats }: Progress, names: string[], match: Match): string | null {
  if (status === 'abandoned') {
    const isWalkover = match.how === 'walkover' && names.length === 1;
    return isWalkover ? text().walkover(names[0]) : text().notPlayed;
  }
  if (status !== 'finished') return null;
  const winners = names.filter((_, seat) => seats[seat].place === 1);
  if (winners.length !== 1) return text().drawn;
  const goesOn = seats[0].rounds === null && !match.places && match.first_to > 1;
  return goesOn ? text().winsGame(winners[0]) : text().wins(winners[0]);
}

interface TileProps {
  bulletin: Bulletin;
  feature: Feature;
  Picture: ComponentType<PictureProps>;
  onEnd: () => void;
}

/** One game of a match, with its names and its score. */
export function Tile({ bulletin, feature: { match, gameId }, Picture, onEnd }: TileProps) {
  const [progress, setProgress] = useState<Progress | null>(null);
  // The match goes on to its next game while the result of this one is still shown.
  const [called] = useState(match);
  const players = called.players.filter((entrant) => entrant !== null);
  const nameOf = useEntrantNames(bulletin, players);
  const seated = progress ? seatedIn(progress, called, bulletin) : [];
  const names = seated.map(nameOf);
  const hasEnded = progress?.status === 'finished' || progress?.status === 'abandoned';
  const isWaiting = !progress || progress.status === 'waiting';

  const inRounds = !isWaiting && progress.seats.some(({ rounds }) => rounds !== null);
  const { wins } = hasEnded ? match : called;
  const sides = inRounds
    ? names.map((name, seat) => ({ name, score: progress.seats[seat].rounds ?? 0 }))
    : players.map((entrant, at) => ({ name: nameOf(entrant), score: wins[at] }));
  const result = progress && verdict(progress, names, match);
  const waiting = progress ? text().waitingForPlayers : t().connecting;
  const notice = result ?? (progress?.stale ? t().reconnecting : isWaiting && waiting);

  function onProgress(next: Progress | null): void {
    setProgress(next);
    if (!next || next.status === 'finished' || next.status === 'abandoned') onEnd();
  }

  const title = matchName(bulletin, match);
  return (
    <section class="cast-tile" aria-label={title} data-game={gameId}>
      <Scoreboard {...{ title, sides }} firstTo={match.first_to} />
      <div class="cast-picture">
        <Picture {...{ gameId, names, onProgress }} />
        <div class="cast-notice" role="status">
          {notice && <p class={result ? 'cast-result' : undefined}>{notice}</p>}
        </div>
      </div>
    </section>
  );
}
