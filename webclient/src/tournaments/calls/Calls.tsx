/** On every page of an entrant: word that check-in is open, and the way to each match. */

import { useEffect } from 'preact/hooks';
import { noteAttempt } from '../../room/tournament';
import {
  forgetEntry,
  ownTournaments,
  refreshOwnTournaments,
  seenEntries,
} from '../../shell/ownTournaments';
import { you } from '../../shell/session';
import { useTournament } from '../live';
import { entrantOf, hasEnded, nextMatchOf, prospectOf } from '../prospect';
import { text } from '../text/text';
import { useIsPast } from '../useIsPast';
import './calls.css';
import { CheckInCall } from './CheckInCall';
import { MatchCall } from './MatchCall';

/** Each takes a socket. The list is asked for again, so a later one is followed once it is near. */
const MOST_FOLLOWED = 5;
const LIST_AGAIN_MS = 30_000;

function Call({ id }: { id: string }) {
  const live = useTournament(id);
  const bulletin = live.bulletin.value;
  useIsPast(live, bulletin?.check_in_at);
  useEffect(() => {
    if (bulletin) void refreshOwnTournaments();
    if (bulletin && hasEnded(bulletin)) forgetEntry(id);
  }, [bulletin?.status]);
  const me = bulletin && entrantOf(bulletin, you.value?.player_id);
  // It may have been begun on another device.
  const next = bulletin && me !== null ? nextMatchOf(bulletin, me) : undefined;
  const attempt = next?.players.length === 1 && next.game;
  useEffect(() => void (attempt && noteAttempt(attempt, id)), [attempt]);
  if (!bulletin || me === null) return null;
  const prospect = prospectOf(bulletin, me, live.now());
  if (prospect.is === 'due_to_check_in') return <CheckInCall {...{ live, bulletin }} />;
  if (prospect.is !== 'matched' || !prospect.match.game) return null;
  const { match } = prospect;
  return <MatchCall key={match.game} game={prospect.match.game} {...{ bulletin, match, me }} />;
}

export function Calls() {
  const listed = ownTournaments.value
    .filter((card) => !card.rehearsal)
    .map((card) => ({
      ...card,
      due: card.status === 'scheduled' ? (card.check_in_at ?? card.starts_at) : 0,
    }))
    .sort((a, b) => a.due - b.due)
    .map((card) => card.tournament_id);
  const ids = new Set([...seenEntries.value.slice(0, 2), ...listed.slice(0, MOST_FOLLOWED)]);
  const someWait = listed.length > MOST_FOLLOWED;
  useEffect(() => {
    const timer = someWait ? setInterval(() => void refreshOwnTournaments(), LIST_AGAIN_MS) : 0;
    return () => clearInterval(timer);
  }, [someWait]);
  return (
    <aside class="challenges tournament-calls" aria-live="polite" aria-label={text().calls}>
      {[...ids].map((id) => (
        <Call key={id} id={id} />
      ))}
    </aside>
  );
}
