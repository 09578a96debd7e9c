import type { ListedRoom } from '../api/rooms';
import { useNames } from '../shell/names';
import { text } from './text';

export function RoomName({ room: { name, host } }: { room: ListedRoom }) {
  const nameOf = useNames(name ? [] : [host]);
  return <bdi>{name || text().roomOf(nameOf(host))}</bdi>;
}
