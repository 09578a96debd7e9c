import { useMemo, useState } from 'preact/hooks';
import { duration } from '@webclient/i18n/format';
import { roomText } from '@webclient/room/text';
import { DeadEnd } from '@webclient/ui/states';
import { Transport, type Mark } from '@webclient/ui/Transport';
import { useListener } from '@webclient/ui/useListener';
import type { LogProps } from '@webclient/games/game';
import { FPS, type Board } from '../engine/board';
import { actionOf } from '../input/bindings';
import { Replay, type Highlight } from '../match/replay';
import { followNeighbour } from '../match/scene';
import type { Event } from '../match/wire';
import { Arena } from '../render/Arena';
import { verdict } from '../results/verdict';
import { milliseconds } from '../text/figures';
import { text } from '../text/text';
import { RoundBanner } from './RoundBanner';
import { useSeatNames } from './useSeatNames';
import { Zen } from './Zen';

const MOST_ATTACKS_MARKED = 80;

/** Of very many attacks, the largest. */
function marksOf(highlights: Highlight[], names: string[]): Mark[] {
  const attacks = highlights
    .filter((each) => each.type === 'attack')
    .sort((a, b) => b.rows - a.rows);
  const kept = [
    ...attacks.slice(0, MOST_ATTACKS_MARKED),
    ...highlights.filter(({ type }) => type !== 'attack'),
  ];
  return kept.map(({ frame, ...each }): Mark => {
    const { marked } = text();
    if (each.type === 'round') return { frame, shape: 'bar', label: marked.round(each.round) };
    return each.type === 'attack'
      ? { frame, shape: 'spike', label: marked.attack(names[each.seat], each.rows) }
      : { frame, shape: 'cross', label: marked.knockOut(names[each.seat]) };
  });
}

export function ReplayViewer({ events }: LogProps) {
  const replay = useMemo(() => new Replay(events as Event[]), [events]);
  const { match } = replay;
  const names = useSeatNames(match.seats);
  const [, setStage] = useState('');
  const [position, setPosition] = useState<Board | null>(null);
  const marks = useMemo(() => marksOf(replay.highlights, names), [replay, names.join(), text()]);
  const { atEnd } = replay;

  useListener('keydown', ({ code, ctrlKey, metaKey }) => {
    const action = ctrlKey || metaKey || position || !replay.length ? undefined : actionOf(code);
    if (action === 'nextRival') followNeighbour(replay, 1);
    if (action === 'previousRival') followNeighbour(replay, -1);
  });

  if (!replay.length) return <DeadEnd>{roomText().neverStarted}</DeadEnd>;
  if (position) return <Zen from={position} onBack={() => setPosition(null)} />;
  const inFront = () => replay.boardOf(replay.choice ?? 0);

  return (
    <>
      <Arena
        scene={replay}
        names={names}
        beforePaint={() =>
          setStage([replay.atEnd, replay.betweenRounds, replay.rounds, inFront().outcome].join())
        }
      />
      <div class="verdict" role="status">
        {atEnd && <b>{verdict({ match, seat: null, names })}</b>}
        {replay.betweenRounds && (
          <RoundBanner {...{ match, names }} rounds={replay.rounds} seat={null} />
        )}
      </div>
      <Transport
        tape={replay}
        fps={FPS}
        frames={replay.frames}
        marks={marks}
        reading={(frame) => duration(milliseconds(frame))}
      >
        <button
          class="button"
          disabled={!!inFront().outcome}
          onClick={() => setPosition(inFront())}
        >
          {text().playFromHere}
        </button>
      </Transport>
    </>
  );
}
