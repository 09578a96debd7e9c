import { useMemo, useState } from 'preact/hooks';
import { t } from '@webclient/i18n/shell';
import { useNames } from '@webclient/shell/names';
import { Empty } from '@webclient/ui/states';
import { Transport } from '@webclient/ui/Transport';
import { useStepTape } from '@webclient/ui/useStepTape';
import type { LogProps } from '@webclient/games/game';
import { Layout, MoveOnBoard } from '../board/Layout';
import { ShownRack } from '../board/Tile';
import { clubText } from '../club/text/text';
import { TurnMoves } from '../play/Moves';
import { Played, Reasons } from '../play/Played';
import { topsOf, totalOf } from '../rules/results';
import { text } from '../text/text';
import type { Move, Result } from '../wire';
import type { Event } from './events';
import { Story } from './story';

const MOVES_PER_SECOND = 0.4;
const OF_THE_OPEN_MOVE = ['move_asked', 'move_prepared', 'answered', 'move_closed'];

/** One player's game. It has no result for a move before they joined a plain table. */
interface Row {
  player: string | null;
  table?: number;
  marks: (Result | undefined)[];
}

export function Still({ events }: LogProps) {
  const { stocks, turns, placed, isOpen } = Story.of(events as Event[]);
  const stock = stocks[placed];
  return (
    <div class="stack dup-still">
      <MoveOnBoard stock={stock} />
      {isOpen && <ShownRack rack={turns[placed].rack} tiles={stock.tiles} />}
    </div>
  );
}

function rowsOf({ book, standings, results }: Story): Row[] {
  if (book) return standings;
  const players = new Set(results.flatMap(Object.keys));
  return [...players].map((player) => ({ player, marks: results.map((by) => by[player]) }));
}

function Answers({ rows, index, tops }: { rows: Row[]; index: number; tops: number }) {
  const nameOf = useNames(rows.flatMap(({ player }) => player ?? []));
  const shown = rows.flatMap(({ marks, ...who }) => {
    const [result, sofar] = [marks[index], marks.slice(0, index + 1).filter((it) => !!it)];
    return result ? [{ ...who, result, total: totalOf(sofar) }] : [];
  });
  return (
    <table class="dup-table">
      <thead>
        <tr>
          <th>{t().player}</th>
          <th>{text().move}</th>
          <th class="figure">
            {text().total} / {tops}
          </th>
        </tr>
      </thead>
      <tbody>
        {shown
          .sort((one, other) => other.total - one.total)
          .map(({ player, table, result, total }) => (
            <tr key={table ?? player}>
              <th scope="row">
                {player && <bdi>{nameOf(player)}</bdi>}
                {table && <div class={player ? 'aside' : undefined}>{clubText().table(table)}</div>}
              </th>
              <td>
                <Played result={result} />
                <Reasons result={result} />
              </td>
              <td class="figure strong">{total}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

/** A move stays in sight until the next is asked for or answered. */
function framesOf(events: Event[], last: number): number[] {
  const story = new Story();
  let frame = 0;
  return events.map((event) => {
    if (OF_THE_OPEN_MOVE.includes(event.type)) frame = Math.max(frame, story.placed);
    story.take(event);
    return Math.min(frame, last);
  });
}

export function Replay({ events }: LogProps) {
  const story = useMemo(() => Story.of(events as Event[]), [events]);
  const rows = useMemo(() => rowsOf(story), [story]);
  const frames = useMemo(() => framesOf(events as Event[], story.placed - 1), [story]);
  const [index, tape] = useStepTape(story.placed);
  const [pick, setPick] = useState<{ index: number; move: Move } | null>(null);

  if (!story.placed) return <Empty>{text().noMoveYet}</Empty>;
  const [turn, stock] = [story.turns[index], story.stocks[index]];
  const shown = pick?.index === index ? pick.move : turn.placed;
  return (
    <>
      <Layout board={<MoveOnBoard stock={stock} move={shown} />}>
        <h2>
          {text().move} {index + 1} <span class="aside dup-word">{turn.draw}</span>
        </h2>
        <ShownRack rack={turn.rack} tiles={stock.tiles} />
        <Answers rows={rows} index={index} tops={topsOf(story.turns.slice(0, index + 1))} />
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
