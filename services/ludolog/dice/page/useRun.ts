import { useState } from 'preact/hooks';
import { openGame } from '@webclient/api/games';
import type { GameAnswer } from '@webclient/api/types';
import { hashOf } from '@webclient/audit/hashes';
import { t } from '@webclient/i18n/shell';
import { roomText } from '@webclient/room/text';
import { wantsMotion } from '@webclient/shell/preferences';
import { navigationFromHere, to } from '@webclient/shell/router';
import { playSound } from '@webclient/shell/sound';
import { useHttpGame } from '@webclient/shell/useHttpGame';
import { ask } from '@webclient/ui/Question';
import { useAction } from '@webclient/ui/useAction';
import { hasProgress, type Bet, type Command, type Dice, type Run } from './run';
import { text } from './text';
import { noteRoll } from './witness';

/** As long as the transition of a die in table.css. */
const TUMBLE_MS = 700;
const RATTLE = [0.5, 0.1, 240, 0, 0.3, 0.2, 4, 1, 0, 0, 0, 0, 0.08, 0, 0, 0, 0, 0.6, 0, 1];
const GAIN = [0.4, 0, 523, 0.003, 0.06, 0.2, 0, 1, 0, 0, 261, 0.06];
const LOSS = [0.4, 0, 220, 0.003, 0.08, 0.2, 1, 1, 0, 0, -55, 0.08];

/** A run being played. While dice are `tumbling`, `game` is as it was before their roll. */
export function useRun(first: GameAnswer<Run>) {
  const { game, latest, doubt, show, read, refresh, send } = useHttpGame<Run, Command>(first);
  const [tumble, setTumble] = useState<{ dice: Dice | null; from: GameAnswer<Run> } | null>(null);
  const { run: act, busy, error } = useAction();

  async function play(command: Command): Promise<void> {
    const answer = await send(command);
    if (answer) show(answer);
  }

  async function roll(bet: Bet, clientSeed: string): Promise<void> {
    const answer = await send({ type: 'roll', client_seed_hash: hashOf(clientSeed), bet });
    if (!answer) return;
    noteRoll(answer, clientSeed);
    if (wantsMotion()) {
      playSound(RATTLE);
      setTumble({ dice: answer.view.dice, from: game });
      await new Promise((resolve) => setTimeout(resolve, TUMBLE_MS));
    }
    playSound(answer.view.history.at(-1)?.outcome === 'loss' ? LOSS : GAIN);
    setTumble(null);
    show(answer);
  }

  /** What is at stake is read first, since another tab may have played on. */
  async function agrees(action: string, why: (score: number) => string): Promise<boolean> {
    await read();
    const { view } = latest();
    return !hasProgress(view) || ask({ action, why: why(view.score) });
  }

  async function clear(): Promise<void> {
    if (await agrees(text().clear, text().clearingWhy)) await play({ type: 'clear' });
  }

  /** Whether the run is over afterwards. */
  async function end(action: string): Promise<boolean> {
    if (latest().view.status !== 'playing') return true;
    if (!(await agrees(action, text().endingWhy))) return false;
    return latest().view.status !== 'playing' || (await send({ type: 'quit' })) !== null;
  }

  async function startAgain(): Promise<void> {
    const navigate = navigationFromHere();
    if (!(await end(text().newGame))) return;
    try {
      const { game_id } = await openGame('dice', { table: game.view.table });
      navigate(to.game(game_id), 'replace');
    } catch (refusal) {
      // The page stays, so it must show that its run has ended.
      refresh();
      throw refusal;
    }
  }

  async function exit(): Promise<void> {
    const navigate = navigationFromHere();
    if (await end(text().exit)) navigate(to.home, 'assign');
  }

  async function giveUp(): Promise<void> {
    if (await ask({ action: t().giveUp, why: roomText().attemptLost }))
      await play({ type: 'quit' });
  }

  return {
    game: tumble?.from ?? game,
    tumbling: tumble?.dice,
    busy,
    error: doubt ?? error,
    accept: (bet: Bet) => act(() => play({ type: 'bet', ...bet })),
    roll: (bet: Bet, clientSeed: string) => act(() => roll(bet, clientSeed)),
    clear: () => act(clear),
    startAgain: () => act(startAgain),
    exit: () => act(exit),
    giveUp: () => act(giveUp),
  };
}
