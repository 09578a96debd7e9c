import { useState } from 'preact/hooks';
import { seatedIn, type LastingRoom, type RoomCommand } from '../api/rooms';
import { t } from '../i18n/shell';
import { ModerateButton } from '../moderation/tools';
import { PersonActions } from '../people/PersonActions';
import type { Stay } from '../room/lasting';
import { roomText } from '../room/text';
import { useNames } from '../shell/names';
import { to } from '../shell/router';
import { you } from '../shell/session';
import { Dialog } from '../ui/Dialog';
import { ask } from '../ui/Question';
import { Problem } from '../ui/states';
import { useAction } from '../ui/useAction';
import { text } from './text';

export const rulesRoom = ({ host }: LastingRoom): boolean =>
  host === you.value?.player_id || !!you.value?.moderator;

type Acts = Partial<Record<keyof ReturnType<typeof text>['acts'], RoomCommand | false>>;

function actsOn(room: LastingRoom, player: string): Acts {
  const [here, other] = [room.people.includes(player), player !== room.host];
  const [muted, barred] = [room.muted.includes(player), room.barred.includes(player)];
  const seated = seatedIn(room).includes(player);
  return {
    seat: here && !seated && { type: 'seat' },
    unseat: (seated || room.line.includes(player)) && { type: 'unseat' },
    pass_host: here && other && { type: 'pass_host' },
    [muted ? 'unmute' : 'mute']: other && { type: 'mute', muted: !muted },
    remove: here && other && { type: 'remove' },
    [barred ? 'unbar' : 'bar']: other && { type: 'bar', barred: !barred },
  };
}

interface PersonProps {
  stay: Stay;
  player: string;
  name: string;
  onClose: () => void;
}

function PersonDialog({ stay, player, name, onClose }: PersonProps) {
  const { run, error } = useAction();
  async function act(command: RoomCommand): Promise<void> {
    const question = { action: text().acts.pass_host, why: text().passHostWhy(name) };
    if (command.type !== 'pass_host' || (await ask(question)))
      await stay.send({ ...command, player }).then(onClose);
  }
  const acts = Object.entries(actsOn(stay.room, player)) as [keyof Acts, RoomCommand | false][];
  return (
    <Dialog title={name} onClose={onClose}>
      <a href={to.player(player)}>{text().theirPage}</a>
      <PersonActions playerId={player} name={name} />
      <ModerateButton playerId={player} name={name} />
      {rulesRoom(stay.room) && (
        <div class="stack" role="group" aria-label={text().asHost}>
          <h3>{text().asHost}</h3>
          <div class="cluster">
            {acts.map(
              ([label, command]) =>
                command && (
                  <button key={label} class="button" onClick={() => run(() => act(command))}>
                    {text().acts[label]}
                  </button>
                ),
            )}
          </div>
          <Problem error={error} />
        </div>
      )}
    </Dialog>
  );
}

/** Those who play come first, then the line in its order, and then those who watch. */
export function People({ stay }: { stay: Stay }) {
  const { room, playerId } = stay;
  const [chosen, setChosen] = useState<string | null>(null);
  const seated = seatedIn(room);
  const sanctioned = rulesRoom(room) ? room.barred : [];
  const listed = [...new Set([...seated, ...room.line, ...room.people, ...sanctioned])];
  const nameOf = useNames(listed);
  const rolesOf = (player: string) => [
    player === playerId && t().you,
    player === room.host && roomText().host,
    seated.includes(player) && text().roles.playing,
    room.line.includes(player) && text().roles.inLine,
    room.muted.includes(player) && text().roles.muted,
    room.barred.includes(player) && text().roles.barred,
  ];
  return (
    <section class="room-people card" aria-label={text().people(room.people.length)}>
      <h2>{text().people(room.people.length)}</h2>
      <ul>
        {listed.map((player) => (
          <li key={player}>
            <button onClick={() => setChosen(player)}>
              <span>
                <bdi class="strong">{nameOf(player)}</bdi>{' '}
                <span class="aside">{rolesOf(player).filter(Boolean).join(' · ')}</span>
              </span>
              {player in room.scores && <b>{text().wins(room.scores[player])}</b>}
            </button>
          </li>
        ))}
      </ul>
      {chosen && (
        <PersonDialog
          stay={stay}
          player={chosen}
          name={nameOf(chosen)}
          onClose={() => setChosen(null)}
        />
      )}
    </section>
  );
}
