import { useMemo } from 'preact/hooks';
import { language } from '@webclient/i18n/catalogue';
import { MoveOnBoard } from '../../board/Layout';
import { ShownRack } from '../../board/Tile';
import { useStocks } from '../../play/stocks';
import type { Move } from '../../wire';
import type { Prompt } from './slips/prompt';

interface DeskBoardProps {
  prompt: Prompt;
  /** It then shows the move that is being corrected, and otherwise the game as it stands. */
  isAtSlips: boolean;
  /** The word that the arbiter is about to place. */
  choice: Move | null;
}

export function DeskBoard({ prompt, isAtSlips, choice }: DeskBoardProps) {
  const view = prompt.queue.game.view.value;
  const { turns, status, unplaced } = view;
  const stocks = useStocks(view);
  const isOpen = status === 'thinking' || status === 'choosing' || !turns.length;
  const corrected = isAtSlips && prompt.move.value <= turns.length;
  const at = corrected ? prompt.move.value - 1 : turns.length - Number(!isOpen);
  const [stock, turn] = [stocks[at], turns.at(at)];
  const move = (corrected ? prompt.preview.value : choice) ?? turn?.placed;
  const rack = turn?.rack ?? unplaced?.rack;
  // Each slip brings a new view, and few of them change the board.
  return useMemo(
    () => (
      <div class="desk-board">
        <MoveOnBoard {...{ stock, move }} />
        {rack && <ShownRack rack={rack} tiles={stock.tiles} />}
      </div>
    ),
    [stock, move?.word, move?.coord, rack, language.value],
  );
}
