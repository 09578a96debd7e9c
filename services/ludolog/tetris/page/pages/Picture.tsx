import { useState } from 'preact/hooks';
import type { PictureProps } from '@webclient/games/game';
import { useProgress } from '@webclient/games/useProgress';
import { SPECTATOR } from '@webclient/games/watching';
import { useConnection } from '@webclient/shell/useConnection';
import { useAnimationFrame } from '@webclient/ui/useAnimationFrame';
import { LiveGame } from '../match/liveGame';
import { roundsWon } from '../match/scene';
import { Lineup } from '../render/Lineup';
import { Countdown } from './Countdown';

export function Picture(props: PictureProps) {
  const { gameId, names } = props;
  const { game, seal, refusal } = useConnection(
    gameId,
    SPECTATOR.player_id,
    (link) => new LiveGame(SPECTATOR.player_id, link, () => performance.now()),
  );
  const { match, moment } = game;
  const [, setMoment] = useState('');
  useAnimationFrame(() => setMoment(JSON.stringify(game.moment)));

  // A match of one round keeps no list of rounds.
  const firsts = [...match.seats.keys()].filter((seat) => match.results?.[seat].place === 1);
  const won = (seat: number) =>
    match.first_to > 1
      ? roundsWon(match.rounds, match.side(seat))
      : Number(firsts.length === 1 && firsts[0] === seat);
  const progress = seal && {
    status: match.status,
    stale: moment.phase === 'stale' || moment.phase === 'outage',
    seats: match.seats.map(({ player, place }, seat) => ({ player, place, rounds: won(seat) })),
  };
  useProgress(props, progress, !!refusal);
  if (!match.started || names.length !== match.seats.length) return null;
  return (
    <Lineup scene={game} names={names} beforePaint={() => game.tick()}>
      <Countdown {...moment} classic={false} hints={false} />
    </Lineup>
  );
}
