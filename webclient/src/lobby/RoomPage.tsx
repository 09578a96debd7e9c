import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Refusal } from '../api/http';
import { seatedIn, type LastingRoom } from '../api/rooms';
import { PLAYER_ID, type Account } from '../api/types';
import { Chat } from '../chat/Chat';
import type { Rooms, Table } from '../games/game';
import { loadGame } from '../games/registry';
import { explain, t } from '../i18n/shell';
import { Named } from '../pages/Named';
import { comeAgain, useRoomNews } from '../people/news';
import { LastingRoomContext, type Stay } from '../room/lasting';
import '../room/room.css';
import { navigationFromHere, to } from '../shell/router';
import { useOneTab } from '../shell/useOneTab';
import { Await, useAnswer } from '../ui/Await';
import { Empty, Problem, Waiting } from '../ui/states';
import { useAction } from '../ui/useAction';
import { useListener } from '../ui/useListener';
import { Break } from './Break';
import { Head } from './Head';
import './lobby.css';
import { Panel } from './Panel';
import { People } from './People';
import { text } from './text';
import { Visit } from './visit';

interface RoomPageProps {
  roomId: string;
  /** As `to.room` writes it. */
  wish: string | undefined;
}

async function load(kind: string) {
  const game = await loadGame(kind);
  if (!game.rooms) throw new Refusal('not_found');
  return { rooms: game.rooms, Live: (await game.loadTable()).Live };
}

interface InsideProps extends RoomPageProps {
  visit: Visit;
  room: LastingRoom;
  rooms: Rooms;
  Live: Table['Live'];
  you: Account;
}

function Inside({ roomId, wish, visit, room, rooms, Live, you }: InsideProps) {
  const { conversation, eager } = visit;
  const shown = visit.shown.value;
  const { run, error } = useAction();
  const navigate = navigationFromHere();
  const isSeated = seatedIn(room).includes(you.player_id);
  const stay: Stay = {
    ...{ room, conversation, eager },
    playerId: you.player_id,
    send: (command) => visit.send(command),
    join: () => visit.send({ type: 'join', ...rooms.seating() }),
    async goOn(wanted) {
      // If the room has not heard yet that the match is over, the seat is still that match's.
      if (wanted && !(isSeated && room.match?.game_id !== shown)) await stay.join();
      eager.value = !!wanted;
      visit.goOn(shown);
    },
    panel: <Panel rooms={rooms} />,
  };
  useLayoutEffect(() => {
    if (!wish) return visit.remember();
    if (!isSeated) run(() => stay.join());
    eager.value = wish === 'ready';
    // The wish is used up: a reload must not seat someone who has since left.
    navigate(to.room(roomId), 'replace');
  }, [wish]);

  const touched = useRef<string | null>(null);
  useListener('keydown', () => (touched.current = shown));
  useListener('pointerdown', () => (touched.current = shown));
  const isOver = shown !== null && shown === room.last;
  const isStaged = isOver || room.match?.status === 'playing';
  const { problem } = room;
  return (
    <LastingRoomContext.Provider value={stay}>
      <div class="page room-page lasting">
        <div class="stack">
          {!isStaged && <Head {...{ stay, rooms }} />}
          <Problem error={error} />
          <Problem
            error={problem && new Refusal(problem.code, problem.message, problem.detail ?? {})}
          />
          {shown && <Live key={shown} gameId={shown} you={you} invited={false} />}
          {!shown && !problem && <Waiting />}
        </div>
        {!isStaged && (
          <div class="stack">
            <People stay={stay} />
            <Chat conversation={conversation} />
          </div>
        )}
      </div>
      {isOver && room.auto_start && (
        <Break key={shown} stay={stay} isAttended={() => touched.current === shown} />
      )}
    </LastingRoomContext.Provider>
  );
}

function TurnedAway({ refusal }: { refusal: Refusal }) {
  const waysOn = (
    <div class="cluster">
      <a class="button primary" href={to.lobby}>
        {t().openRooms}
      </a>
      {['shown_out', 'room_locked', 'room_crowded'].includes(refusal.detail.reason ?? '') && (
        <button class="button" onClick={comeAgain}>
          {t().tryAgain}
        </button>
      )}
    </div>
  );
  return <Empty action={waysOn}>{explain(refusal)}</Empty>;
}

function Entered(props: Omit<InsideProps, 'rooms' | 'Live'>) {
  const answer = useAnswer(() => load(props.room.game), []);
  return <Await answer={answer}>{(game) => <Inside {...props} {...game} />}</Await>;
}

function Door({ you, ...props }: RoomPageProps & { you: Account }) {
  const { displaced, reclaim } = useOneTab(props.roomId);
  const visit = useMemo(() => new Visit(props.roomId, you.player_id), [displaced]);
  useRoomNews(displaced ? null : visit);
  const [room, refusal] = [visit.room.value, visit.refusal.value];
  if (displaced) {
    const back = (
      <button class="button primary" onClick={reclaim}>
        {t().useThisTab}
      </button>
    );
    return <Empty action={back}>{text().otherTab}</Empty>;
  }
  if (refusal) return <TurnedAway refusal={refusal} />;
  return room ? <Entered {...{ ...props, visit, room, you }} /> : <Waiting />;
}

export function Page(props: RoomPageProps) {
  if (!PLAYER_ID.test(props.roomId))
    return <TurnedAway refusal={new Refusal('not_found', undefined, { reason: 'no_such_room' })} />;
  return (
    <Named title={!!props.wish && t().pickNameToJoin}>
      {(you) => <Door key={you.player_id} {...props} you={you} />}
    </Named>
  );
}
