import { t } from '@webclient/i18n/shell';
import { Stage } from '@webclient/ui/Stage';
import { Board } from '../board/Board';
import { MoveOnBoard } from '../board/Layout';
import { Corner, Welcome } from '../club/hall/Joining';
import { LastTop } from '../club/hall/LastTop';
import { PagedStandings } from '../club/hall/PagedStandings';
import { Head, RackStrip } from '../club/hall/Progress';
import { Tools } from '../club/hall/Tools';
import { useNews } from '../club/hall/useNews';
import { useVoice } from '../club/hall/useVoice';
import { useWakeLock } from '../club/hall/useWakeLock';
import '../club/hall/wall.css';
import { useRoster } from '../club/roster/useRoster';
import { clubText } from '../club/text/text';
import type { ServedGame } from '../play/servedGame';
import { latestSquares, useStocks } from '../play/stocks';
import { titleOf } from '../text/figures';
import { text } from '../text/text';
import type { View } from '../wire';

function Position({ view }: { view: View }) {
  const { status, turns } = view;
  const stocks = useStocks(view);
  const stock = stocks[turns.length];
  return (
    <div class="dup-wall-position">
      {status === 'review' && turns.length ? (
        <MoveOnBoard stock={stocks[turns.length - 1]} move={turns[turns.length - 1].placed} />
      ) : (
        <Board {...stock} latest={latestSquares(view, stocks)} />
      )}
      <RackStrip view={view} stock={stock} />
    </div>
  );
}

/** What the bar says beside the title. */
function badgeOf({ view, stale }: ServedGame): string | false {
  const { status, options, answered, standings, target } = view.value;
  if (status !== 'finished' && stale.value) return t().reconnecting;
  if (status !== 'thinking' || options.arbitration) return false;
  const progress = text().answered(answered.length, standings.filter(({ left }) => !left).length);
  return target === null ? progress : `${text().targetIs(target)} · ${progress}`;
}

/** For the hall's wall. Its game is always a spectator's, whoever is signed in. */
export function Projector({ game }: { game: ServedGame }) {
  const { gameId } = game;
  const view = game.view.value;
  const roster = useRoster(gameId, view);
  const voice = useVoice(gameId);
  const news = useNews(view, voice);
  useWakeLock();
  const title =
    roster.title || (view.options.arbitration ? clubText().evening : titleOf(view.options));
  const joining = { gameId, view, code: roster.code };
  const isWaiting = view.status === 'waiting';
  return (
    <div class="dup-wall" data-stale={view.status !== 'finished' && game.stale.value}>
      <Stage title={title} badge={badgeOf(game)} tools={<Tools voice={voice} />}>
        <div class="dup-wall-room" tabIndex={0}>
          {isWaiting ? <Welcome title={title} {...joining} /> : <Position view={view} />}
          <div class="dup-wall-side">
            <Head {...{ game, news, voice }} />
            <LastTop view={view} roster={roster} />
            <PagedStandings view={view} roster={roster} />
            {!isWaiting && <Corner {...joining} />}
          </div>
        </div>
      </Stage>
    </div>
  );
}
