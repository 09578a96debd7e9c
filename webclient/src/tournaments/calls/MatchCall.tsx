import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { gamesElsewhere } from '../../shell/ownGames';
import { personal } from '../../shell/personal';
import { route, to } from '../../shell/router';
import { playSound } from '../../shell/sound';
import { summons, useInTitle } from '../../shell/title';
import { useListener } from '../../ui/useListener';
import type { Bulletin, Match } from '../api';
import { useEntrantNames } from '../Name';
import { text } from '../text/text';
import { Toast } from './Toast';
import { useEscort } from './useEscort';

const FANFARE = [0.7, 0, 392, 0.01, 0.3, 0.4, 1, 1, 0, 0, 131, 0.1, 0.1];
const MOST_KEPT = 20;

/** The games that a tab has shown, or that the player has put off. Nobody is taken to one again. */
const answered = personal('answeredCalls', 1, { games: v.fallback(v.array(v.string()), []) });

function answer(game: string): void {
  const { games } = answered.latest();
  if (!games.includes(game)) answered.change({ games: [...games.slice(1 - MOST_KEPT), game] });
}

/** False until the player has had this tab in sight. */
function useWasSeen(): boolean {
  const [seen, setSeen] = useState(!document.hidden);
  useListener('visibilitychange' as keyof WindowEventMap, () => document.hidden || setSeen(true));
  return seen;
}

interface MatchCallProps {
  bulletin: Bulletin;
  match: Match;
  game: string;
  me: number;
}

export function MatchCall({ bulletin, match, game, me }: MatchCallProps) {
  const [dismissed, setDismissed] = useState(false);
  const [page, id, part] = route.value.path;
  const isThere = page === 'game' && id === game;
  const isNew = !isThere && !answered.value.games.includes(game);
  const rival = match.players.length === 2 ? match.players[1 - match.players.indexOf(me)] : null;
  const nameOf = useEntrantNames(bulletin, [rival]);

  function go(): void {
    // Back then leads to the tournament, and not through the result of each game before.
    const follows = route.peek().query.get('tournament') === bulletin.tournament_id;
    location[follows ? 'replace' : 'assign'](to.tournamentGame(game, bulletin.tournament_id));
  }

  useEffect(() => void (isNew && playSound(FANFARE)), []);
  useEffect(() => void (isThere && answer(game)), [isThere]);
  const wasSeen = useWasSeen();
  useInTitle(summons, isNew || (isThere && !wasSeen) ? `▶ ${text().matchIsReady}` : null);
  const secondsLeft = useEscort(isNew ? game : null, go);

  const isSaidElsewhere =
    (id === bulletin.tournament_id && page === 'tournament' && !part) ||
    gamesElsewhere.value.find((it) => it.clock_runs)?.game_id === game;
  if (isThere || dismissed || (isSaidElsewhere && !isNew)) return null;
  return (
    <Toast
      bulletin={bulletin}
      action={text().goToMatch}
      onAct={go}
      onDismiss={() => {
        answer(game);
        setDismissed(true);
      }}
    >
      <p>
        {rival === null ? `${text().matchIsReady}.` : text().matchIsReadyAgainst(nameOf(rival))}{' '}
        {secondsLeft !== null && <span role="timer">{text().goingIn(secondsLeft)}</span>}
      </p>
    </Toast>
  );
}
