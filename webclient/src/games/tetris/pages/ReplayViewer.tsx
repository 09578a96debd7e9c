import { useMemo, useState } from 'preact/hooks';
import { logUrl } from '../../../api/games';
import { t } from '../../../i18n/shell';
import { Stage } from '../../../ui/Stage';
import { DeadEnd } from '../../../ui/states';
import { Transport } from '../../../ui/Transport';
import type { ReplayProps } from '../../game';
import { FPS } from '../engine/board';
import { Replay } from '../match/replay';
import type { Event } from '../match/wire';
import { Arena } from '../render/Arena';
import { text } from '../text/text';
import { verdict } from './Results';
import { useSeatNames } from './useSeatNames';

export function ReplayViewer({ gameId, events }: ReplayProps) {
  const replay = useMemo(() => new Replay(events as Event[]), [events]);
  const { match } = replay;
  const names = useSeatNames(match.seats);
  const [atEnd, setAtEnd] = useState(false);
  if (!replay.length) return <DeadEnd>{text().neverStarted}</DeadEnd>;

  const download = (
    <a class="button wide-only" href={logUrl(gameId).href} download={`${gameId}.ludolog`}>
      {t().downloadLog}
    </a>
  );
  return (
    <Stage title={text().modes[match.mode]} badge={t().replay} tools={download}>
      <Arena scene={replay} names={names} beforePaint={() => setAtEnd(replay.atEnd)} />
      <div class="verdict" role="status">
        {atEnd && <b>{verdict({ match, seat: null, names })}</b>}
      </div>
      <Transport tape={replay} fps={FPS} />
    </Stage>
  );
}
