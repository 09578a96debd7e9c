import { useState } from 'preact/hooks';
import { sendCommand } from '../../api/games';
import type { GameAnswer } from '../../api/types';
import { startGame } from '../../shell/play';
import { wantsMotion } from '../../shell/preferences';
import { to } from '../../shell/router';
import { playSound } from '../../shell/sound';
import { useAction } from '../../ui/useAction';
import type { Command, Dice, Run } from './run';
import { noteRoll } from './witness';

/** As long as the transition of a die in table.css. */
const TUMBLE_MS = 700;
const RATTLE = [0.5, 0.1, 240, 0, 0.3, 0.2, 4, 1, 0, 0, 0, 0, 0.08, 0, 0, 0, 0, 0.6, 0, 1];
const GAIN = [0.4, 0, 523, 0.003, 0.06, 0.2, 0, 1, 0, 0, 261, 0.06];
const LOSS = [0.4, 0, 220, 0.003, 0.08, 0.2, 1, 1, 0, 0, -55, 0.08];

/** A run being played. Every answer to a command holds the whole game, so there is no socket. */
export function useRun(first: GameAnswer<Run>) {
  const [game, setGame] = useState(first);
  const [tumbling, setTumbling] = useState<Dice | null>(null);
  const { run: act, busy, error } = useAction();
  const ask = (command: Command) => sendCommand<Run>(game.game_id, command);

  async function roll(clientSeed: string): Promise<void> {
    const answer = await ask({ type: 'roll', client_seed: clientSeed });
    noteRoll(answer, clientSeed);
    if (wantsMotion()) {
      playSound(RATTLE);
      setTumbling(answer.view.dice);
      await new Promise((resolve) => setTimeout(resolve, TUMBLE_MS));
    }
    playSound(answer.view.score < game.view.score ? LOSS : GAIN);
    setTumbling(null);
    setGame(answer);
  }

  // A run that cannot be quit has ended already, or will be abandoned; neither should hold one up.
  async function quit(): Promise<void> {
    if (game.view.status === 'playing') await ask({ type: 'quit' }).catch(() => null);
  }

  const { table } = game.view;
  return {
    ...{ game, tumbling, busy, error },
    send: (command: Command) => act(() => ask(command).then(setGame)),
    roll: (clientSeed: string) => act(() => roll(clientSeed)),
    startAgain: () => act(() => quit().then(() => startGame('dice', { table }, 'replace'))),
    exit: () => act(() => quit().then(() => location.assign(to.home))),
  };
}
