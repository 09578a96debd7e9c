import { useState } from 'preact/hooks';
import type { Rooms } from '../games/game';
import { isCutOff } from '../people/news';
import { ReportButton } from '../people/Report';
import type { Stay } from '../room/lasting';
import { roomText } from '../room/text';
import { useNames } from '../shell/names';
import { navigationFromHere, to } from '../shell/router';
import { publicLink } from '../shell/session';
import { IconButton } from '../ui/Icon';
import { InvitationLink } from '../ui/Invitation';
import { Problem } from '../ui/states';
import { useAction } from '../ui/useAction';
import { Invite } from './Invite';
import { rulesRoom } from './People';
import { RoomName } from './RoomName';
import { Settings } from './Settings';
import { text } from './text';

function Invitations({ stay: { room } }: { stay: Stay }) {
  const nameOf = useNames(room.invited.map(({ player_id }) => player_id));
  return (
    <div class="invitations" role="status">
      {room.invited.map(({ player_id, declined }) => (
        <p key={player_id}>{(declined ? text().declined : text().invited)(nameOf(player_id))}</p>
      ))}
      {isCutOff.value && <p>{text().cutOff}</p>}
    </div>
  );
}

/** The room's name and link, and what can be done to it as a whole. */
export function Head({ stay, rooms }: { stay: Stay; rooms: Rooms }) {
  const { room, playerId } = stay;
  const [dialog, setDialog] = useState<'settings' | 'invite' | null>(null);
  const { run, error } = useAction();
  const onClose = () => setDialog(null);
  async function leave(): Promise<void> {
    const navigate = navigationFromHere();
    // The page may not have heard yet of a seat that it was just given.
    await stay.send({ type: 'leave' });
    navigate(to.lobby, 'assign');
  }
  return (
    <section class="room-head card stack">
      <div class="spread">
        <h1>
          <RoomName room={room} />{' '}
          <span class="badge">{room.public ? roomText().public : roomText().private}</span>{' '}
          {room.locked && <span class="badge">{text().locked}</span>}{' '}
          {room.mode !== 'everyone' && <span class="badge">{text().modes[room.mode]}</span>}
        </h1>
        <div class="room-tools">
          {room.name && room.host !== playerId && (
            <ReportButton about={{ room_id: room.room_id }} name={room.name} />
          )}
          {(!room.locked || rulesRoom(room)) && (
            <IconButton icon="people" label={text().invite} onClick={() => setDialog('invite')} />
          )}
          {rulesRoom(room) && (
            <IconButton
              icon="sliders"
              label={text().settings}
              onClick={() => setDialog('settings')}
            />
          )}
          <button class="button" onClick={() => run(leave)}>
            {roomText().leave}
          </button>
        </div>
      </div>
      <InvitationLink link={publicLink(`r/${room.room_id}`)} isPrivate={!room.public} />
      <Invitations stay={stay} />
      <Problem error={error} />
      {dialog === 'settings' && <Settings {...{ stay, rooms, onClose }} />}
      {dialog === 'invite' && <Invite {...{ stay, onClose }} />}
    </section>
  );
}
