import type { ComponentChildren } from 'preact';
import { t } from '../i18n/shell';
import { Icon, IconButton } from '../ui/Icon';
import { useIsAway, useLastingRoom } from './lasting';
import type { Room } from './room';
import { roomText } from './text';

interface SeatLineProps {
  room: Room;
  seat: number;
  name: string;
  yours: boolean;
  host: boolean;
  /** How many like bots the line stands for. */
  count?: number;
  /** On how this seat differs from the others. */
  note?: string;
  onRemove?: () => void;
  children?: ComponentChildren;
}

/** An item of a list of the class `seats`. */
export function SeatLine(props: SeatLineProps) {
  const { room, seat, name, yours, host, count = 1, note, onRemove, children } = props;
  const { player, ready } = room.seats[seat];
  const lasting = useLastingRoom();
  const isAway = useIsAway();
  const removal = player && lasting ? roomText().unseat(name) : roomText().remove(name);
  return (
    <li class={yours ? 'yours' : undefined}>
      <Icon name={player ? 'person' : 'robot'} />
      <div>
        <bdi class="strong">{name}</bdi>
        {count > 1 && <b>×{count}</b>}
        {yours && <span class="badge">{t().you}</span>}
        {host && <span class="badge">{roomText().host}</span>}
        {player && isAway(player) && <span class="badge">{roomText().away}</span>}
        {note && <span class="badge">{note}</span>}
      </div>
      {player && !room.arranged && (
        <span class={ready ? 'readiness ready' : 'readiness'}>
          <Icon name={ready ? 'check' : 'waiting'} />
          <span>{ready ? roomText().ready : roomText().notReady}</span>
        </span>
      )}
      {children}
      {onRemove && <IconButton icon="close" label={removal} onClick={onRemove} />}
    </li>
  );
}
