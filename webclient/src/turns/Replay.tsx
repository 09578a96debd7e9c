/** A plug-in's rules run only on the server, so its past boards come from the server's film. */

import { useMemo } from 'preact/hooks';
import { fetchFilm } from '../api/film';
import type { LogProps } from '../games/game';
import { number } from '../i18n/format';
import { t } from '../i18n/shell';
import { roomText } from '../room/text';
import { useSeatNames } from '../room/useSeatNames';
import { Await, useAnswer } from '../ui/Await';
import { Empty } from '../ui/states';
import { Transport } from '../ui/Transport';
import { useStepTape } from '../ui/useStepTape';
import { Board } from './Board';
import type { Page } from './page';
import { Players, standing } from './Players';
import { text } from './text';
import { hasStarted, type View } from './view';

const MOVES_A_SECOND = 1;

/** The view after each event of the log. */
function useViews(gameId: string) {
  return useAnswer(async () => {
    const { events } = await fetchFilm<View, { view: View }>(gameId);
    return events.map(({ view }) => view);
  }, [gameId]);
}

/** One view for each number of moves: as that turn began, or as the match ended. */
function positionsIn(views: View[]): View[] {
  const positions: View[] = [];
  for (const view of views.filter(hasStarted)) {
    if (view.status !== 'playing') positions[view.moves] = view;
    else if (view.to_move !== null) positions[view.moves] ??= view;
  }
  return positions;
}

function Playback({ page, all, views }: { page: Page; all: View[]; views: View[] }) {
  const frames = useMemo(() => all.map(({ moves }) => moves), [all]);
  const [move, tape] = useStepTape(views.length);
  const view = views[move];
  const names = useSeatNames(view.seats);
  return (
    <>
      <div class="turn-table replayed" tabIndex={0}>
        <div class="turn-layout">
          <div class="turn-head">
            <h2>{standing(view, names)}</h2>
            <Players {...{ page, view, names }} />
          </div>
          <Board {...{ page, view, names }} />
          <div class="turn-foot">
            {view.ending && <p>{text().endings[view.ending]}</p>}
            <p class="aside">{text().drawnByServer}</p>
          </div>
        </div>
      </div>
      <Transport tape={tape} fps={MOVES_A_SECOND} reading={number} frames={frames} />
    </>
  );
}

export function Replay({ page, gameId }: LogProps & { page: Page }) {
  return (
    <Await answer={useViews(gameId)}>
      {(all) => {
        const views = positionsIn(all);
        if (!views.length) return <Empty>{roomText().neverStarted}</Empty>;
        return <Playback {...{ page, all, views }} />;
      }}
    </Await>
  );
}

function Moment({ page, view }: { page: Page; view: View }) {
  const names = useSeatNames(view.seats);
  if (!hasStarted(view))
    return <Empty>{`${t().statuses[view.status]}: ${names.join(', ')}`}</Empty>;
  return (
    <figure class="turn-still stack">
      <Board {...{ page, view, names }} />
      <figcaption class="aside">
        <b>{standing(view, names)}</b> · {text().drawnByServer}
      </figcaption>
    </figure>
  );
}

export function Still({ page, gameId, events }: LogProps & { page: Page }) {
  return (
    <Await answer={useViews(gameId)}>
      {(views) => {
        const view = views[events.length - 1] as View | undefined;
        return view ? <Moment {...{ page, view }} /> : <Empty>{t().cannotShow}</Empty>;
      }}
    </Await>
  );
}
