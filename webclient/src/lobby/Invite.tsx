import type { Person } from '../api/newsSocket';
import { friends, online, usePeople } from '../people/news';
import { PersonRows } from '../people/PersonRows';
import type { Stay } from '../room/lasting';
import { Dialog } from '../ui/Dialog';
import { Empty, Problem, Waiting } from '../ui/states';
import { useAction } from '../ui/useAction';
import { text } from './text';

export function Invite({ stay, onClose }: { stay: Stay; onClose: () => void }) {
  usePeople();
  const { run, error } = useAction();
  const all = [...(friends.value?.friends ?? []), ...(online.value?.players ?? [])];
  const once = new Map<string, Person>(all.map((person) => [person.player_id, person]));
  const people = [...once.values()].filter(
    ({ player_id, doing }) => doing && !stay.room.people.includes(player_id),
  );
  const invite = (player: string) => run(() => stay.send({ type: 'invite', player }).then(onClose));
  return (
    <Dialog title={text().invite} onClose={onClose}>
      <Problem error={error} />
      {!online.value && <Waiting />}
      {online.value && !people.length && <Empty>{text().nobodyToInvite}</Empty>}
      <PersonRows people={people}>
        {({ player_id }) => (
          <button class="button" onClick={() => invite(player_id)}>
            {text().inviteOne}
          </button>
        )}
      </PersonRows>
    </Dialog>
  );
}
