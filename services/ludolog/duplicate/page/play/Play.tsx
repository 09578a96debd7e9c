import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Refusal } from '@webclient/api/http';
import { useTournament } from '@webclient/room/tournament';
import { to } from '@webclient/shell/router';
import { playSound } from '@webclient/shell/sound';
import { useAskBeforeLeaving, type Question } from '@webclient/ui/Question';
import { Stage } from '@webclient/ui/Stage';
import { page } from '../addresses';
import { Board } from '../board/Board';
import { Layout, MoveOnBoard, ZoomButton } from '../board/Layout';
import { useZoom, type Zoom } from '../board/useZoom';
import { clubText } from '../club/text/text';
import { Draft } from '../laying/draft';
import { useDrag, type Dragging } from '../laying/useDrag';
import { positionOf } from '../rules/stock';
import { titleOf } from '../text/figures';
import { text } from '../text/text';
import type { Move } from '../wire';
import { Between } from './Between';
import { Desk } from './Desk';
import { Notices } from './Notices';
import { Preview } from './preview';
import type { Viewed } from './ScoreTab';
import { SeatNote } from './Seat';
import { canAnswer, clockRuns, isHost, type Sitting } from './sitting';
import { NEW_RACK } from './sounds';
import { courseOf, latestSquares, useStocks } from './stocks';
import { Tabs } from './Tabs';
import { Tally } from './Tally';

interface DraftBoardProps {
  draft: Draft;
  dragging: Dragging;
  latest: number[];
  zoom: Zoom;
}

function DraftBoard({ draft, dragging, ...rest }: DraftBoardProps) {
  const reading = draft.reading.value;
  return (
    <Board
      {...rest}
      board={draft.position.board}
      tiles={draft.position.tiles}
      fresh={draft.letters.value}
      score={reading instanceof Refusal ? undefined : reading?.score}
      cursor={draft.cursor.value}
      onTap={(square) => dragging.tap(() => draft.tapSquare(square))}
      onPress={(square, event) => dragging.grab(draft.slotOn(square), event)}
    />
  );
}

function leavingQuestion(sitting: Sitting): Question | null {
  if (!clockRuns(sitting)) return null;
  const { topping, table } = sitting.view.value.options;
  const cost = topping ? text().leaveToppingWhy : text().leaveRunningWhy;
  return { action: text().leaveRunning, why: table ? cost : `${cost} ${text().waitsBetweenMoves}` };
}

interface PlayProps {
  sitting: Sitting;
  badge?: string | false;
  tools?: ComponentChildren;
  /** Comes under the desk: what a table needs. */
  children?: ComponentChildren;
  /** Comes first once the game has ended. */
  ending: ComponentChildren;
  footnote?: string;
}

export function Play({ sitting, badge, tools, ending, footnote, children }: PlayProps) {
  const view = sitting.view.value;
  const { status, move, draw, rack, unplaced, turns, you, options } = view;
  const stocks = useStocks(view);
  const stock = stocks[turns.length];
  const draft = useMemo(() => new Draft(positionOf(stock, rack ?? '')), [stock, rack]);
  const dragging = useDrag(draft);
  const zoom = useZoom();
  const tournament = useTournament();
  useAskBeforeLeaving(leavingQuestion(sitting));

  // What was picked to look at is forgotten as soon as the game moves on.
  const moment = `${move} ${status} ${draw ?? unplaced?.draw} ${courseOf(view)}`;
  const [pick, setPick] = useState<{ moment: string; viewed: Viewed | null } | null>(null);
  const viewed = pick?.moment === moment ? pick.viewed : null;
  const onView = (viewed: Viewed | null) => setPick({ moment, viewed });

  const preview = (shown: Move | null) => onView(shown && { index: move - 1, move: shown });

  const thinking = status === 'thinking';
  useEffect(() => {
    if (thinking) playSound(NEW_RACK);
    if (zoom.scale > 1) zoom.toggle();
  }, [moment]);

  function board() {
    const last = turns.length - 1;
    if (viewed) return <MoveOnBoard stock={stocks[viewed.index]} move={viewed.move} zoom={zoom} />;
    if (canAnswer(sitting)) {
      return <DraftBoard {...{ draft, dragging, zoom }} latest={latestSquares(view, stocks)} />;
    }
    if (!thinking && !unplaced && last >= 0) {
      return <MoveOnBoard stock={stocks[last]} move={turns[last].placed} zoom={zoom} />;
    }
    return <MoveOnBoard stock={stock} move={you?.validated ? you.prepared : null} zoom={zoom} />;
  }

  function desk() {
    if (viewed && thinking) {
      return (
        <button class="button primary" onClick={() => onView(null)}>
          {text().backToMove(move)}
        </button>
      );
    }
    if (canAnswer(sitting)) return <Desk key={moment} {...{ sitting, draft, dragging }} />;
    return <Between sitting={sitting} />;
  }

  return (
    <Stage
      title={titleOf(options)}
      badge={badge || (you?.table ? clubText().table(you.table) : false)}
      back={tournament ? to.tournament(tournament) : page.hall}
      tools={[tools, <ZoomButton key="zoom" zoom={zoom} />]}
    >
      <Layout
        head={<Tally sitting={sitting} />}
        board={board()}
        moment={moment}
        pinned={viewed !== null || status === 'review'}
      >
        {options.table && !isHost(sitting) && <Notices view={view} />}
        {status === 'finished' && ending}
        {desk()}
        <SeatNote view={view} />
        <Preview.Provider value={preview}>{children}</Preview.Provider>
        <Tabs {...{ sitting, stocks, viewed, onView }} />
        {footnote && <p class="aside">{footnote}</p>}
      </Layout>
    </Stage>
  );
}
