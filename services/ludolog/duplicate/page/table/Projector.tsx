import { t } from '@webclient/i18n/shell';
import { to } from '@webclient/shell/router';
import { invitationLink } from '@webclient/shell/session';
import { IconButton } from '@webclient/ui/Icon';
import { Stage } from '@webclient/ui/Stage';
import { Board } from '../board/Board';
import { Layout, MoveOnBoard } from '../board/Layout';
import { OpenRack } from '../play/Between';
import { latestSquares, useStocks } from '../play/stocks';
import type { ServedGame } from '../play/servedGame';
import { Tally } from '../play/Tally';
import { Verdict } from '../play/Verdict';
import { titleOf } from '../text/figures';
import { text } from '../text/text';
import { Standings } from './Standings';

const MOST_SHOWN = 10;

function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.documentElement.requestFullscreen();
}

/** For the room's wall. It shows nothing of the move of whoever is signed in. */
export function Projector({ game }: { game: ServedGame }) {
  const view = game.view.value;
  const { status, turns } = view;
  const stocks = useStocks(view);
  const reviewed = status === 'thinking' ? undefined : turns.at(-1);
  const board = reviewed ? (
    <MoveOnBoard stock={stocks[turns.length - 1]} move={reviewed.placed} />
  ) : (
    <Board {...stocks[turns.length]} latest={latestSquares(view, stocks)} />
  );
  const fullScreen = document.fullscreenEnabled && (
    <IconButton icon="expand" label={text().fullScreen} onClick={toggleFullScreen} />
  );
  return (
    <div class="dup-projector">
      <Stage
        title={titleOf(view.options)}
        badge={status !== 'finished' && game.stale.value && t().reconnecting}
        back={to.game(game.gameId)}
        tools={fullScreen}
      >
        <Layout head={<Tally sitting={game} personal={false} />} board={board}>
          {status === 'waiting' && (
            <p class="dup-verdict">
              {text().joinAt} <b>{invitationLink(game.gameId, view.invitation)}</b>
            </p>
          )}
          {status === 'finished' && <h2>{text().over}</h2>}
          {status === 'thinking' && <OpenRack view={view} personal={false} />}
          {reviewed && <Verdict view={view} personal={false} />}
          <Standings view={view} most={MOST_SHOWN} />
        </Layout>
      </Stage>
    </div>
  );
}
