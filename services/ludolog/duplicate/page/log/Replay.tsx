import { useMemo, useState } from 'preact/hooks';
import { t } from '@webclient/i18n/shell';
import { useNames } from '@webclient/shell/names';
import { Empty } from '@webclient/ui/states';
import { Transport } from '@webclient/ui/Transport';
import { useStepTape } from '@webclient/ui/useStepTape';
import type { LogProps } from '@webclient/games/game';
import { Layout, MoveOnBoard } from '../board/Layout';
import { ShownRack } from '../board/Tile';
import { TurnMoves } from '../play/Moves';
import { topsOf, totalOf } from '../rules/results';
import { Played } from '../table/Standings';
import { text } from '../text/text';
import type { Move } from '../wire';
import { evolve, UNOPENED, type Event, type Story } from './story';

const MOVES_PER_SECOND = 0.4;
const OF_THE_OPEN_MOVE = ['move_asked', 'move_prepared', 'answered', 'move_closed'];

export function Still({ events }: LogProps) {
  const { stocks, turns, results, thinking } = (events as Event[]).reduce(evolve, UNOPENED);
  const stock = stocks[results.length];
  return (
    <div class="stack dup-still">
      <MoveOnBoard stock={stock} />
      {thinking && <ShownRack rack={turns[results.length].rack} tiles={stock.tiles} />}
    </div>
  );
}

function Answers({ story: { results, turns }, index }: { story: Story; index: number }) {
  const players = Object.keys(results[index]);
  const nameOf = useNames(players);
  const total = (id: string) => totalOf(results.slice(0, index + 1).flatMap((by) => by[id] ?? []));
  return (
    <table class="dup-table">
      <thead>
        <tr>
          <th>{t().player}</th>
          <th>{text().move}</th>
          <th class="figure">
            {text().total} / {topsOf(turns.slice(0, index + 1))}
          </th>
        </tr>
      </thead>
      <tbody>
        {players
          .toSorted((one, other) => total(other) - total(one))
          .map((id) => (
            <tr key={id}>
              <th scope="row">
                <bdi>{nameOf(id)}</bdi>
              </th>
              <td>
                <Played result={results[index][id]} />
              </td>
              <td class="figure strong">{total(id)}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

/** A move stays in sight until the next is asked for or answered. */
function framesOf(events: Event[]): number[] {
  let [closed, frame] = [0, 0];
  return events.map(({ type }) => {
    if (OF_THE_OPEN_MOVE.includes(type)) frame = closed;
    if (type === 'move_closed') closed++;
    return frame;
  });
}

export function Replay({ events }: LogProps) {
  const story = useMemo(() => (events as Event[]).reduce(evolve, UNOPENED), [events]);
  const frames = useMemo(() => framesOf(events as Event[]), [events]);
  const [index, tape] = useStepTape(story.results.length);
  const [pick, setPick] = useState<{ index: number; move: Move } | null>(null);

  if (!story.results.length) return <Empty>{text().noMoveYet}</Empty>;
  const [turn, stock] = [story.turns[index], story.stocks[index]];
  const shown = pick?.index === index ? pick.move : turn.placed;
  return (
    <>
      <Layout board={<MoveOnBoard stock={stock} move={shown} />}>
        <h2>
          {text().move} {index + 1} <span class="aside dup-word">{turn.draw}</span>
        </h2>
        <ShownRack rack={turn.rack} tiles={stock.tiles} />
        <Answers story={story} index={index} />
        <TurnMoves turn={turn} shown={shown} onShow={(move) => setPick({ index, move })} />
      </Layout>
      <Transport
        tape={tape}
        fps={MOVES_PER_SECOND}
        frames={frames}
        reading={(frame) => `${frame + 1}`}
      />
    </>
  );
}
