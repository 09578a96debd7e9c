import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { sendCommand } from '@webclient/api/games';
import type { Seal } from '@webclient/api/types';
import type { Conversation } from '@webclient/chat/conversation';
import { useChatPanel } from '@webclient/chat/useChatPanel';
import { t } from '@webclient/i18n/shell';
import { useRematch } from '@webclient/room/useRematch';
import { Share } from '@webclient/room/Share';
import { roomText } from '@webclient/room/text';
import { useTournament } from '@webclient/room/tournament';
import { to } from '@webclient/shell/router';
import { IconButton } from '@webclient/ui/Icon';
import { ask, useAskBeforeLeaving, type Question } from '@webclient/ui/Question';
import { Stage } from '@webclient/ui/Stage';
import { Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import { isClassic, isSolo } from '../engine/modes';
import { AimPanel } from '../input/AimPanel';
import { Controls } from '../input/controls';
import { pollGamepads } from '../input/gamepad';
import { TapShield } from '../input/TapShield';
import { TouchPad } from '../input/TouchPad';
import { useKeyboard } from '../input/useKeyboard';
import type { LiveGame, Moment } from '../match/liveGame';
import { followNeighbour } from '../match/scene';
import { Arena } from '../render/Arena';
import { Results } from '../results/Results';
import { seating, start } from '../start';
import { text } from '../text/text';
import { Countdown } from './Countdown';
import { GiveUp } from './GiveUp';
import { Interruption } from './Interruption';
import { KnockedOut } from './KnockedOut';
import { Requeue } from './Requeue';
import { RoundBanner, roundScore } from './RoundBanner';

interface PlayProps {
  gameId: string;
  game: LiveGame;
  moment: Moment;
  names: string[];
  seal: Seal;
  conversation: Conversation;
  rematchers: string[];
}

function useVisibility(game: LiveGame): void {
  useLayoutEffect(() => {
    const report = () => game.setUnseen(document.hidden);
    report();
    document.addEventListener('visibilitychange', report);
    return () => {
      document.removeEventListener('visibilitychange', report);
      game.setUnseen(true);
    };
  }, [game]);
}

/** What leaving the page would cost, if anything. */
function costOfLeaving({ match, seat }: LiveGame, moment: Moment): Question | null {
  const { phase, inPlay, begun } = moment;
  if (seat === null || phase === 'ended') return null;
  if (!isSolo(match.mode)) {
    const atStake = inPlay || (match.first_to > 1 && match.boards.get(seat)?.outcome !== 'left');
    return atStake ? { action: text().leaveMatch, why: text().leaveMatchWhy } : null;
  }
  const atStake = inPlay && begun && phase !== 'paused';
  return atStake ? { action: text().leaveRun, why: text().leaveRunWhy } : null;
}

/** A run that was paused is not ranked, so a slip onto that key would cost an attempt. */
const withoutPause = (game: LiveGame) => ({
  press: game.press.bind(game),
  hold: game.hold.bind(game),
  togglePause: () => game.phase === 'paused' && game.togglePause(),
});

export function Play({ gameId, game, moment, names, seal, conversation, rematchers }: PlayProps) {
  const { phase, inPlay, aim, place, betweenRounds } = moment;
  const { seat, match, sights } = game;
  const solo = isSolo(match.mode);
  const classic = isClassic(match.mode);
  const inRounds = match.first_to > 1;
  const [cutShort, setCutShort] = useState(false);
  const [onlooker, setOnlooker] = useState(false);
  const leaving = useAction();
  const restarting = useAction();
  const rematch = useRematch(gameId, match, seating);
  const tournament = useTournament(match);
  const company = match.seats.filter(({ player }) => player).length > 1;
  const chat = useChatPanel(conversation, game.phase === 'ended' && company, () => game.inPlay);

  async function leave(): Promise<void> {
    game.flush();
    if (game.inPlay) await sendCommand(gameId, { type: 'leave' });
  }

  function playAgain(): void {
    if (tournament) return;
    if (!solo) return restarting.run(rematch);
    setCutShort(game.inPlay);
    restarting.run(async () => {
      // If the game ended just before the command reached it, so much the better.
      await leave().catch(() => null);
      await start({ mode: match.mode }, 'replace');
    });
  }

  // The key is for those who restart all the time; a button is easily hit by a slip.
  async function askToRestart(): Promise<void> {
    const question = { action: text().restart, why: text().restartWhy };
    if (!game.moment.begun || (await ask(question))) playAgain();
  }

  // Whoever is out of a duel in rounds is back in a moment, and keeps their own board in front.
  const lookAround = () => setOnlooker(!game.inPlay && (!inRounds || game.phase === 'ended'));

  function step(by: 1 | -1): void {
    if (sights.useful) return sights.step(by);
    followNeighbour(game, by, game.seat);
    lookAround();
  }

  const controls = useMemo(
    () =>
      new Controls(tournament ? withoutPause(game) : game, {
        restart: () => game.seat !== null && (solo || game.match.results) && playAgain(),
        random: () => sights.take('random'),
        attackers: () => sights.take('attackers'),
        weakest: () => sights.take('weakest'),
        previousRival: () => step(-1),
        nextRival: () => step(1),
        chat: chat.write,
      }),
    [game, tournament],
  );
  useKeyboard(controls, () => game.inPlay && game.phase !== 'paused');
  useVisibility(game);
  useAskBeforeLeaving(cutShort && !restarting.error ? null : costOfLeaving(game, moment));

  const tools = (
    <>
      {inPlay && solo && !tournament && (
        <>
          <IconButton
            icon="anticlockwise"
            label={text().restart}
            onClick={() => void askToRestart()}
          />
          <IconButton icon="pause" label={t().pause} onClick={() => game.togglePause()} />
        </>
      )}
      {inPlay && <GiveUp match={match} onConfirm={() => leaving.run(leave)} />}
      <Share gameId={gameId} code={match.invitation} />
      {(!solo || seat === null || conversation.lines.value.length > 0) && chat.button}
    </>
  );
  const going = phase !== 'ended';
  const out = going && !inPlay && seat !== null && !solo && !inRounds;
  const knockedOut = out && match.mode === 'versus' && names.length > 2;
  const badge = [
    going && (seat === null || (out && (onlooker || !knockedOut))) && roomText().watching,
    tournament && solo && roomText().tournament,
    inRounds && roundScore(match, match.rounds, seat),
  ];
  // Whoever restarts in mid-game has no wish to see the results of the game they cut short.
  const showResults = !going && (!cutShort || restarting.error !== null);

  return (
    <Stage
      title={text().modes[match.rated ? 'ranked' : match.mode]}
      badge={badge.filter(Boolean).join(' · ')}
      gameId={gameId}
      back={tournament && to.tournament(tournament)}
      tools={tools}
      aside={chat.panel}
    >
      <Problem error={leaving.error ?? restarting.error} />
      <Arena
        scene={game}
        {...{ names, seat, onlooker, sights }}
        onKey={inPlay ? (key) => game.press(key) : undefined}
        onPick={(other) => {
          if (other === seat) return setOnlooker(false);
          sights.take(other);
          lookAround();
        }}
        beforePaint={() => {
          pollGamepads(controls);
          game.tick();
        }}
      >
        <Countdown {...moment} classic={classic} hints={!match.rounds.length} />
        {aim !== null && <AimPanel sights={sights} aim={aim} />}
        {knockedOut && !onlooker && <KnockedOut match={match} place={place} onWatch={lookAround} />}
      </Arena>
      <div class="verdict" role="status">
        {betweenRounds && <RoundBanner {...{ match, seat, names }} rounds={match.rounds} />}
      </div>
      {seat !== null && !onlooker && <TouchPad controls={controls} classic={classic} />}
      {knockedOut && onlooker && (
        <div class="onlooker-bar">
          <span class="aside">
            {place && !match.teams ? roomText().came(t().place(place)) : text().knockedOut}
          </span>
          <Requeue match={match} look="primary" />
        </div>
      )}
      <Interruption
        {...moment}
        stopped={match.clock.stopped}
        onResume={() => game.togglePause()}
        onRestart={tournament ? undefined : () => void askToRestart()}
      />
      {showResults && (
        <Results {...{ gameId, match, seat, names, seal, rematchers }} onPlayAgain={playAgain} />
      )}
      {(out || (!going && seat !== null)) && <TapShield key={going} />}
    </Stage>
  );
}
