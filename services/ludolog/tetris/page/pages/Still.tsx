import { useMemo } from 'preact/hooks';
import { t } from '@webclient/i18n/shell';
import { Empty } from '@webclient/ui/states';
import type { LogProps } from '@webclient/games/game';
import { LoggedScene } from '../match/loggedScene';
import type { Event } from '../match/wire';
import { Arena } from '../render/Arena';
import { useSeatNames } from './useSeatNames';

export function Still({ events }: LogProps) {
  const scene = useMemo(() => LoggedScene.after(events as Event[]), [events]);
  const names = useSeatNames(scene.match.seats);
  if (!scene.match.boards.size)
    return <Empty>{`${t().statuses.waiting}: ${names.join(', ')}`}</Empty>;
  return (
    <div class="still">
      <Arena scene={scene} names={names} />
    </div>
  );
}
