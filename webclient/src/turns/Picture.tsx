import type { PictureProps } from '../games/game';
import { useProgress } from '../games/useProgress';
import { SPECTATOR } from '../games/watching';
import { useConnection } from '../shell/useConnection';
import { Board } from './Board';
import { LiveMatch } from './liveMatch';
import type { Page } from './page';
import './picture.css';
import { Players } from './Players';
import { hasStarted, type View } from './view';

export function Picture(props: PictureProps & { page: Page }) {
  const { page, gameId, names } = props;
  const { game: match, refusal } = useConnection<View, never, LiveMatch>(
    gameId,
    SPECTATOR.player_id,
    () => new LiveMatch(gameId),
  );
  const view = match.shown.value?.view ?? null;
  const stale = match.stale.value;
  const progress = view && {
    status: view.status,
    stale,
    seats: view.seats.map(({ player, place }) => ({ player, place, rounds: null })),
  };
  useProgress(props, progress, !!refusal);
  if (!view || !hasStarted(view) || names.length !== view.seats.length) return null;
  return (
    <div class="turn-picture">
      <div>
        <div inert>
          <Board {...{ page, view, names }} />
        </div>
        <Players {...{ page, view, names }} time={stale ? undefined : match.time} />
      </div>
    </div>
  );
}
