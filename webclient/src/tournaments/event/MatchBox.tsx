import { score } from '../../i18n/format';
import { t } from '../../i18n/shell';
import { to } from '../../shell/router';
import { Icon } from '../../ui/Icon';
import type { Bulletin, Match } from '../api';
import { text } from '../text/text';
import { matchCode } from '../text/wording';
import { useShowing } from './context';
import { EntrantName, useSoughtOut } from './EntrantRow';

export function sourceOf({ matches }: Bulletin, match: Match, side: number): Match | undefined {
  const source = match.sources?.[side];
  return source ? matches.find(({ id }) => id === source[1]) : undefined;
}

/** What stands in the place of a player who is not known. */
export function describeSource(bulletin: Bulletin, match: Match, side: number): string {
  const [from, feeder] = [match.sources?.[side]?.[0], sourceOf(bulletin, match, side)];
  if (!from || !feeder || feeder.status === 'over') return text().bye;
  return text().from[from](matchCode(feeder));
}

export function hasWon({ places }: Match, side: number): boolean {
  const place = places?.[side];
  const isAlone = !places?.some((other, index) => index !== side && other === place);
  return place === 1 && isAlone && places?.length !== 1;
}

function figureOf({ stages }: Bulletin, match: Match, side: number): string {
  const place = match.places?.[side];
  const unit = stages[match.stage - 1]?.unit;
  if (unit) return match.value === null ? (match.places ? '–' : '') : score(match.value, unit);
  if (match.players[side] === null || match.how === 'bye' || match.how === 'void') return '';
  if (place === 0) return text().forfeit;
  if (match.players.length > 2 && place) return t().place(place);
  if (match.how === 'played' && match.places?.every((each) => each === 1)) return '½';
  const isCounted = match.status === 'open' || match.how === 'played' || match.how === 'seed';
  return isCounted ? String(match.wins[side]) : '';
}

/** In a heat of many, these stand for the rest. */
const MOST_SIDES = 8;

export function Sides({ match, most = Infinity }: { match: Match; most?: number }) {
  const { bulletin, me, sought } = useShowing();
  const sides = [...match.players.keys()];
  const rank = (side: number) => match.places?.[side] || Infinity;
  if (sides.length > 2 && match.places) sides.sort((a, b) => rank(a) - rank(b) || a - b);
  const isMarked = (entrant: number | null) => entrant !== null && [me, sought].includes(entrant);
  const shown = sides.filter((side, index) => index < most || isMarked(match.players[side]));
  return (
    <span class="match-sides">
      {shown.map((side) => {
        const entrant = match.players[side];
        const won = entrant !== null && hasWon(match, side);
        return (
          <span key={side} class="match-side" data-won={won} data-marked={isMarked(entrant)}>
            <small>{entrant !== null && bulletin.entrants[entrant].seed}</small>
            {entrant === null ? (
              <i>{describeSource(bulletin, match, side)}</i>
            ) : (
              <EntrantName entrant={entrant} />
            )}
            {won && <Icon name="check" />}
            {won && <span class="spoken-only">{text().won}</span>}
            <b>{figureOf(bulletin, match, side)}</b>
          </span>
        );
      })}
      {shown.length < sides.length && (
        <span class="match-side">
          <small />
          <i>{t().more(sides.length - shown.length)}</i>
        </span>
      )}
    </span>
  );
}

/** Where a game is watched, or played if it is the visitor's own. An attempt cannot be watched. */
export function useLiveAddress({ game, players }: Match): string | null {
  const { live, me } = useShowing();
  if (!game) return null;
  if (me !== null && players.includes(me)) return to.tournamentGame(game, live.id);
  return players.length > 1 ? to.game(game) : null;
}

interface MatchBoxProps {
  match: Match;
  label: string;
  /** Whether it is the one to scroll to. */
  isSought: boolean;
}

/** It leads straight to its game if it has just one, and otherwise opens the match's dialog. */
export function MatchBox({ match, label, isSought }: MatchBoxProps) {
  const { presides, openMatch } = useShowing();
  const box = useSoughtOut<HTMLDivElement>(isSought);
  const { how, games, players } = match;
  const liveAt = useLiveAddress(match);
  const replayAt = how === 'played' && games.length === 1 && to.replay(games[0]);
  const address = !presides && players.length <= MOST_SIDES && (liveAt || replayAt);
  const isPlayable = how !== 'bye' && match.status !== 'future' && !players.includes(null);
  const note = match.game
    ? text().live
    : how && !(how === 'bye' && match.sources) && text().hows[how];
  const content = (
    <>
      <span class="match-label">
        <span>{label}</span>
        <span>{note}</span>
      </span>
      <Sides match={match} most={MOST_SIDES} />
    </>
  );
  return (
    <div
      ref={box}
      class="match-box"
      data-match={match.id}
      data-status={match.status}
      data-how={how}
      data-vacant={how === 'bye' && players.every((it) => it === null)}
    >
      {address ? (
        <a href={address}>{content}</a>
      ) : isPlayable ? (
        <button onClick={() => openMatch(match.id)}>{content}</button>
      ) : (
        <div>{content}</div>
      )}
    </div>
  );
}
