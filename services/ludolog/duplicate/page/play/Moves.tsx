import { Word } from '../board/Tile';
import { signed } from '../text/figures';
import { text } from '../text/text';
import type { Move, Result, Turn } from '../wire';

export interface Showing {
  shown: Move | null;
  onShow: (move: Move) => void;
}

export const isSame = (one: Move, other: Move | null | undefined): boolean =>
  one.coord === other?.coord && one.word === other.word;

interface MoveListProps extends Showing {
  title: string;
  moves: Move[];
  top: number;
  own?: Move | null;
}

/** Moves that can each be shown on the board. */
export function MoveList({ title, moves, top, own, shown, onShow }: MoveListProps) {
  if (!moves.length) return null;
  return (
    <div class="dup-moves" role="group" aria-label={title}>
      <h3>{title}</h3>
      {moves.map((move) => (
        <button
          key={move.coord + move.word}
          aria-pressed={isSame(move, shown)}
          onClick={() => onShow(move)}
        >
          <span>
            <Word word={move.word} />{' '}
            {isSame(move, own) && <span class="badge">{text().yours}</span>}
          </span>{' '}
          <span>{move.coord}</span> <b>{move.score}</b>{' '}
          <span>{move.score === top ? '' : signed(move.score - top)}</span>
        </button>
      ))}
    </div>
  );
}

interface TurnMovesProps extends Showing {
  turn: Turn;
  result?: Result;
}

export function TurnMoves({ turn, result, ...showing }: TurnMovesProps) {
  const { top, tops, isotops, subtops, placed } = turn;
  // A word that an arbiter has voided was never checked, and may not lie on the board at all.
  const own = result?.zero ? null : result?.move;
  const shared = { top, own, ...showing };
  const unlisted = (move: Move) => ![...tops, ...subtops].some((each) => isSame(each, move));
  const ownApart = own && result && (unlisted(own) || result.unknown.length > 0);
  return (
    <>
      <MoveList title={text().topsTitle(isotops, tops.length)} moves={tops} {...shared} />
      {!tops.some((each) => isSame(each, placed)) && (
        <MoveList title={text().recorded} moves={[placed]} {...shared} />
      )}
      {ownApart && (
        <MoveList
          title={text().yourMove}
          moves={[{ ...own, score: result.score }]}
          top={top}
          {...showing}
        />
      )}
      <MoveList title={text().subtops} moves={subtops} {...shared} />
    </>
  );
}
