import { useMemo, useState } from 'preact/hooks';
import { duration } from '../../../i18n/format';
import { DeadEnd } from '../../../ui/states';
import { Transport } from '../../../ui/Transport';
import type { LogProps } from '../../game';
import { FPS } from '../engine/board';
import { Replay } from '../match/replay';
import type { Event } from '../match/wire';
import { Arena } from '../render/Arena';
import { milliseconds } from '../text/figures';
import { text } from '../text/text';
import { verdict } from './Results';
import { useSeatNames } from './useSeatNames';

export function ReplayViewer({ events }: LogProps) {
  const replay = useMemo(() => new Replay(events as Event[]), [events]);
  const { match } = replay;
  const names = useSeatNames(match.seats);
  const [atEnd, setAtEnd] = useState(false);
  if (!replay.length) return <DeadEnd>{text().neverStarted}</DeadEnd>;
  return (
    <>
      <Arena scene={replay} names={names} beforePaint={() => setAtEnd(replay.atEnd)} />
      <div class="verdict" role="status">
        {atEnd && <b>{verdict({ match, seat: null, names })}</b>}
      </div>
      <Transport tape={replay} fps={FPS} reading={(frame) => duration(milliseconds(frame))} />
    </>
  );
}
