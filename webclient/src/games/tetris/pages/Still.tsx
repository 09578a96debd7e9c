import { useMemo } from 'preact/hooks';
import { t } from '../../../i18n/shell';
import { Empty } from '../../../ui/states';
import type { LogProps } from '../../game';
import { Match } from '../match/match';
import type { Scene } from '../match/scene';
import type { Event } from '../match/wire';
import { Arena } from '../render/Arena';
import { useSeatNames } from './useSeatNames';

function sceneAfter(events: Event[]): Scene {
  const match = new Match();
  for (const event of events) match.evolve(event);
  return {
    match,
    listener: null,
    boardOf: (seat) => match.boards[seat],
    placeOf: (seat) => match.seats[seat].place,
  };
}

export function Still({ events }: LogProps) {
  const scene = useMemo(() => sceneAfter(events as Event[]), [events]);
  const names = useSeatNames(scene.match.seats);
  if (!scene.match.boards.length)
    return <Empty>{`${t().statuses.waiting}: ${names.join(', ')}`}</Empty>;
  return (
    <div class="still">
      <Arena scene={scene} names={names} />
    </div>
  );
}
