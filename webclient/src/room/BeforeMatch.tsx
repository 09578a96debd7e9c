import type { ComponentChildren } from 'preact';
import { Chat } from '../chat/Chat';
import type { Conversation } from '../chat/conversation';
import { t } from '../i18n/shell';
import { to } from '../shell/router';
import { DeadEnd, Spinner, Waiting } from '../ui/states';
import { useLastingRoom } from './lasting';
import type { Room } from './room';
import { roomText } from './text';

interface BeforeMatchProps {
  room: Room;
  /** Whether the connection is lost. */
  stale: boolean;
  conversation: Conversation;
  /** The list of seats, for a room that a queue has opened. */
  seats: ComponentChildren;
  /** A way into another match, for someone who was to play in this one and now will not. */
  requeue: ComponentChildren;
  /** The waiting room. */
  children: ComponentChildren;
}

/** A room whose match has not started, or never will. */
export function BeforeMatch(props: BeforeMatchProps) {
  const { room, stale, conversation, seats, requeue, children } = props;
  const stay = useLastingRoom();
  if (stay && !room.barred)
    return room.status === 'waiting' && !stale ? children : <Waiting>{t().connecting}</Waiting>;
  const turnedAway = (title: string, why: string) => (
    <section class="page narrow card queue">
      <h1>{title}</h1>
      <p class="aside" role="alert">
        {why}
      </p>
      {requeue}
      <a class="button" href={to.lobby}>
        {t().openRooms}
      </a>
    </section>
  );

  if (room.barred) return turnedAway(roomText().removed, roomText().removedWhy);
  if (room.status !== 'waiting') {
    if (!room.arranged) return <DeadEnd>{roomText().abandoned}</DeadEnd>;
    return turnedAway(roomText().noShow, roomText().noShowWhy);
  }
  // A fixture's room stays, with its countdown and what it knows of the player's readiness.
  if (stale && !room.fixture) return <Waiting>{t().reconnecting}</Waiting>;
  return (
    <div class="page room-page">
      {stale && (
        <p class="cluster room-notice" role="status">
          <Spinner /> {t().reconnecting}
        </p>
      )}
      {room.arranged ? (
        <section class="room card stack">
          <h1>{roomText().matchFound}</h1>
          {seats}
          <p class="cluster aside" role="status">
            <Spinner /> {roomText().startsWhenHere}
          </p>
        </section>
      ) : (
        children
      )}
      <Chat conversation={conversation} />
    </div>
  );
}
