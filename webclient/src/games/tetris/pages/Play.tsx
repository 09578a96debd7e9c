import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { sendCommand } from '../../../api/games';
import { t } from '../../../i18n/shell';
import type { Seal } from '../../../api/types';
import { Dialog } from '../../../ui/Dialog';
import { IconButton } from '../../../ui/Icon';
import { Stage } from '../../../ui/Stage';
import { Problem } from '../../../ui/states';
import { useAction } from '../../../ui/useAction';
import { isClassic, isSolo } from '../engine/modes';
import { Controls } from '../input/controls';
import { pollGamepads } from '../input/gamepad';
import { TouchPad } from '../input/TouchPad';
import { useKeyboard } from '../input/useKeyboard';
import type { LiveGame, Moment } from '../match/liveGame';
import { optionsLike } from '../match/rematch';
import { Arena } from '../render/Arena';
import { start } from '../start';
import { text } from '../text/text';
import { Countdown } from './Countdown';
import { Interruption } from './Interruption';
import { Results } from './Results';

interface PlayProps {
  gameId: string;
  game: LiveGame;
  moment: Moment;
  names: string[];
  seal: Seal;
}

/** A solo game does not run on unseen; a match cannot wait, and `pause` leaves it alone. */
function usePauseWhenAway(game: LiveGame): void {
  useLayoutEffect(() => {
    const pauseIfHidden = () => document.hidden && game.pause();
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => {
      document.removeEventListener('visibilitychange', pauseIfHidden);
      game.pause();
    };
  }, [game]);
}

export function Play({ gameId, game, moment, names, seal }: PlayProps) {
  const { phase, inPlay } = moment;
  const { seat, match } = game;
  const solo = isSolo(match.mode);
  const classic = isClassic(match.mode);
  const [givingUp, setGivingUp] = useState(false);
  const [cutShort, setCutShort] = useState(false);
  const leaving = useAction();
  const restarting = useAction();

  async function leave(): Promise<void> {
    game.flush();
    if (game.inPlay) await sendCommand(gameId, { type: 'leave' });
  }

  function playAgain(): void {
    setCutShort(game.inPlay);
    restarting.run(async () => {
      // If the game ended just before the command reached it, so much the better.
      await leave().catch(() => null);
      await start(optionsLike(game.match), 'replace');
    });
  }

  const mayRestart = () => game.seat !== null && (solo || game.phase === 'ended');
  const controls = useMemo(() => new Controls(game, () => mayRestart() && playAgain()), [game]);
  useKeyboard(controls, () => game.inPlay && game.phase !== 'paused');
  usePauseWhenAway(game);

  const tools = inPlay && (
    <>
      {solo && (
        <>
          <IconButton icon="anticlockwise" label={text().actions.restart} onClick={playAgain} />
          <IconButton icon="pause" label={t().pause} onClick={() => game.togglePause()} />
        </>
      )}
      <IconButton icon="flag" label={text().giveUp} onClick={() => setGivingUp(true)} />
    </>
  );
  const watching = phase !== 'ended' && !inPlay && (seat === null || !solo);
  const knockedOut = seat !== null && match.mode === 'versus';
  const badge = watching && (knockedOut ? text().knockedOut : text().watching);
  // Whoever restarts in mid-game has no wish to see the results of the game they cut short.
  const showResults = phase === 'ended' && (!cutShort || restarting.error !== null);

  return (
    <Stage title={text().modes[match.mode]} badge={badge} tools={tools}>
      <Problem error={leaving.error ?? restarting.error} />
      <Arena
        scene={game}
        names={names}
        seat={seat}
        onKey={inPlay ? (key) => game.press(key) : undefined}
        beforePaint={() => {
          pollGamepads(controls);
          game.tick();
        }}
      >
        <Countdown {...moment} classic={classic} />
      </Arena>
      {seat !== null && <TouchPad controls={controls} classic={classic} />}
      <Interruption {...moment} onResume={() => game.togglePause()} onRestart={playAgain} />
      {showResults && <Results {...{ gameId, match, seat, names, seal }} onPlayAgain={playAgain} />}
      {givingUp && inPlay && (
        <Dialog title={text().giveUp} onClose={() => setGivingUp(false)}>
          <p>{text().giveUpWhy}</p>
          <button
            class="button danger"
            onClick={() => {
              setGivingUp(false);
              leaving.run(leave);
            }}
          >
            {text().giveUp}
          </button>
        </Dialog>
      )}
    </Stage>
  );
}
