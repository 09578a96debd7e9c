import { useMemo } from 'preact/hooks';
import { duration } from '@webclient/i18n/format';
import { Empty } from '@webclient/ui/states';
import type { LogProps } from '@webclient/games/game';
import { Battlefield } from '../render/Battlefield';
import type { Film } from '../round/film';
import { Reel } from '../round/reel';
import { text } from '../text/text';
import { TICK_MS } from '../wire/grid';
import { isProfile, ticksOf, type Logged } from '../wire/log';
import { DEFAULT_SETTINGS } from '../wire/profile';
import { WithFilm } from './Replay';

const SILENT = { ...DEFAULT_SETTINGS, volume: 0 };

function Moment({ film: { round, frames }, tick }: { film: Film; tick: number }) {
  const reel = useMemo(() => new Reel(frames), [frames]);
  reel.moveTo(tick);
  return (
    <figure class="td-still stack">
      <Battlefield
        round={round}
        settings={SILENT}
        show={() => ({ scene: reel.scene(), effects: [] })}
      />
      <figcaption class="aside">
        {text().stillByServer(duration(reel.tick * TICK_MS, 1))}
      </figcaption>
    </figure>
  );
}

/** A log holds no frames, so this is the server's film at the time that the events reach. */
export function Still({ gameId, events }: LogProps) {
  if (isProfile(events)) return <Empty>{text().noPicture}</Empty>;
  const tick = (events as Logged[]).reduce((sum, event) => sum + ticksOf(event), 0);
  return <WithFilm gameId={gameId}>{(film) => <Moment film={film} tick={tick} />}</WithFilm>;
}
