import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { shownDelay } from '../games/watching';
import { t } from '../i18n/shell';
import { useNames } from '../shell/names';
import { route } from '../shell/router';
import { you } from '../shell/session';
import { useTournament } from '../tournaments/live';
import { isWalkoverWaived } from '../tournaments/prospect';
import type { Room } from './room';
import { roomText } from './text';
import { BackToTournament } from './tournament';

interface ForfeitsProps {
  room: Room;
  started: boolean;
  /** How many players the game needs. */
  fewest: number;
  children: ComponentChildren;
}

/** A title and a reason, for a fixture that ended before it began. */
function useUnplayed({ seats, forfeits }: Room, fewest: number): string[] {
  const [gone, left] = [Object.keys(forfeits), seats.flatMap(({ player }) => player ?? [])];
  const nameOf = useNames([...gone.slice(0, 1), ...left.slice(0, 1)]);
  const words = roomText();
  if (seats.length >= fewest || !gone.length) return [words.noShow, words.calledOffWhy];
  if (!seats.length) return [words.nobodyCame, words.nobodyCameWhy];
  const why =
    gone.length > 1 ? words.tooFewCame : words.forfeitOf[forfeits[gone[0]]](nameOf(gone[0]));
  if (left.includes(you.value?.player_id ?? '')) return [words.youWinWalkover, why];
  return [left.length === 1 ? words.winsWalkover(nameOf(left[0])) : words.walkover, why];
}

/** Only those with no seat are shown a match late, so a seat in such a picture has been lost. */
function ownForfeit({ seats, forfeits }: Room) {
  const id = you.value?.player_id ?? '';
  if (id in forfeits) return forfeits[id];
  return shownDelay.value && seats.some(({ player }) => player === id) ? 'untold' : null;
}

function Verdict({ words: [title, why] }: { words: readonly string[] }) {
  return (
    <div class="stack" role="alert">
      <h1>{title}</h1>
      <p class="aside">{why}</p>
    </div>
  );
}

/** The game knows who stayed away, and only the tournament knows whether that counts. */
function UnlessWaived({ tournament, words }: { tournament: string; words: readonly string[] }) {
  const bulletin = useTournament(tournament).bulletin.value;
  const isWaived = bulletin && isWalkoverWaived(bulletin, route.value.path[1]);
  return <Verdict words={isWaived ? [roomText().noShow, roomText().calledOffWhy] : words} />;
}

/** Stands in for a tournament's match that is not played, or is played without the visitor. */
export function Forfeits({ room, started, fewest, children }: ForfeitsProps) {
  const [watching, setWatching] = useState(false);
  const unplayed = useUnplayed(room, fewest);
  const own = ownForfeit(room);
  const isOff = !started && room.status === 'abandoned';
  if (!room.fixture || !(isOff || own === 'untold' || (own && !watching))) return children;
  const words = own ? roomText().ownForfeit[own] : unplayed;
  const { tournament } = room.fixture;
  return (
    <section class="page narrow card queue">
      {isOff ? <UnlessWaived {...{ tournament, words }} /> : <Verdict words={words} />}
      <BackToTournament id={tournament} />
      {!isOff && own !== 'untold' && (
        <button class="button" onClick={() => setWatching(true)}>
          {t().watch}
        </button>
      )}
    </section>
  );
}
