import { useMemo, useState } from 'preact/hooks';
import { duration } from '@webclient/i18n/format';
import { roomText } from '@webclient/room/text';
import { DeadEnd } from '@webclient/ui/states';
import { Transport } from '@webclient/ui/Transport';
import { useListener } from '@webclient/ui/useListener';
import type { LogProps } from '@webclient/games/game';
import { FPS } from '../engine/board';
import { actionOf } from '../input/bindings';
import { Replay } from '../match/replay';
import { followNeighbour } from '../match/scene';
import type { Event } from '../match/wire';
import { Arena } from '../render/Arena';
import { verdict } from '../results/verdict';
import { milliseconds } from '../text/figures';
import { RoundBanner } from './RoundBanner';
import { useSeatNames } from './useSeatNames';

export function ReplayViewer({ events }: LogProps) {
  const replay = useMemo(() => new Replay(events as Event[]), [events]);
  const { match } = replay;
  const names = useSeatNames(match.seats);
  const [, setStage] = useState('');
  const { atEnd } = replay;

  useListener('keydown', ({ code, ctrlKey, metaKey }) => {
    const action = ctrlKey || metaKey || !replay.length ? undefined : actionOf(code);
    if (action === 'nextRival') followNeighbour(replay, 1);
    if (action === 'previousRival') followNeighbour(replay, -1);
  });

  if (!replay.length) return <DeadEnd>{roomText().neverStarted}</DeadEnd>;
  return (
    <>
      <Arena
        scene={replay}
        names={names}
        beforePaint={() => setStage([replay.atEnd, replay.betweenRounds, replay.rounds].join())}
      />
      <div class="verdict" role="status">
        {atEnd && <b>{verdict({ match, seat: null, names })}</b>}
        {replay.betweenRounds && <RoundBanner rounds={replay.rounds} seat={null} names={names} />}
      </div>
      <Transport tape={replay} fps={FPS} reading={(frame) => duration(milliseconds(frame))} />
    </>
  );
}
