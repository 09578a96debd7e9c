import { to } from '../../shell/router';
import type { Match } from '../api';
import { Countdown } from '../Countdown';
import { useEntrantNames } from '../Name';
import { text } from '../text/text';
import { matchName } from '../text/wording';
import { useIsPast } from '../useIsPast';
import { useShowing } from './context';
import { describeSource, sourceOf } from './MatchBox';

function Rival({ match }: { match: Match }) {
  const { bulletin, me } = useShowing();
  const side = 1 - match.players.indexOf(me);
  const rival = match.players.length === 2 ? match.players[side] : null;
  const feeder = rival === null ? sourceOf(bulletin, match, side) : undefined;
  const nameOf = useEntrantNames(bulletin, [rival, ...(feeder?.players ?? [])]);
  const words = text().you;
  if (match.players.length !== 2) return <b>{words.nextHeat(match.players.length)}</b>;
  if (rival !== null) return <b>{words.next(nameOf(rival))}</b>;
  const [one = null, other = null] = feeder?.players ?? [];
  const from = match.sources?.[side]?.[0];
  if (from && one !== null && other !== null)
    return <b>{words.nextFrom[from](nameOf(one), nameOf(other))}</b>;
  return <b>{words.next(describeSource(bulletin, match, side))}</b>;
}

export function NextMatch({ match }: { match: Match }) {
  const { live, bulletin } = useShowing();
  const deadline = match.opened_at && match.opened_at + bulletin.terms.grace_seconds * 1000;
  const isPast = useIsPast(live, deadline);
  const words = text().you;
  function when() {
    if (match.game && deadline && !isPast)
      return <Countdown live={live} until={deadline} say={words.beReadyWithin} />;
    if (match.game) return words.matchIsOn;
    if (bulletin.paused) return words.afterPause;
    return match.players.includes(null) ? words.whenKnown : words.opening;
  }
  return (
    <>
      <div>
        <Rival match={match} />
        <p class="aside">
          {matchName(bulletin, match)}. {when()}
        </p>
      </div>
      {match.game && (
        <a class="button primary large" href={to.tournamentGame(match.game, live.id)}>
          {text().goToMatch}
        </a>
      )}
    </>
  );
}

/** For a player who is still in, and has no match yet. */
export function Between() {
  const { live, bulletin, me } = useShowing();
  const stage = bulletin.stages.length;
  const isOver = useIsPast(live, bulletin.stages.at(-1)?.ends_at);
  const matches = bulletin.matches.filter((match) => match.stage === stage);
  const running = matches.filter(({ status }) => status === 'open' || status === 'paired').length;
  const hasBye = matches.filter(({ players }) => players.includes(me)).at(-1)?.how === 'bye';
  const isSeeking = bulletin.terms.stages[stage - 1]?.format === 'arena' && !isOver;
  const words = text().you;
  return (
    <div>
      <b>{isSeeking ? words.seeking : hasBye ? words.bye : words.between}</b>
      <p class="aside">
        {bulletin.paused
          ? words.afterPause
          : isSeeking
            ? words.willBeCalled
            : words.waitingFor(running)}
      </p>
    </div>
  );
}
