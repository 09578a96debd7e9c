/** Runs the engine for tests/unit/tetris/test_engine_parity.py: JSON in, JSON out. */

import { json } from 'node:stream/consumers';
import type { Custom, Handicap } from '../../../services/ludolog/tetris/page/engine/custom';
import { Key } from '../../../services/ludolog/tetris/page/engine/keys';
import type { Garbage, ModernBoard } from '../../../services/ludolog/tetris/page/engine/modern';
import { newBoard, type Mode } from '../../../services/ludolog/tetris/page/engine/modes';
import type { Lock } from '../../../services/ludolog/tetris/page/engine/notices';
import { CELLS, SHAPES, type Offset } from '../../../services/ludolog/tetris/page/engine/pieces';
import type { BoardState, Handling } from '../../../services/ludolog/tetris/page/engine/state';

type Step = ['play', number[], number] | ['garbage', Garbage] | ['release'] | ['reload'];

interface Script {
  mode: Mode;
  handling: Handling;
  custom: Custom;
  handicap: Handicap;
  pieces: number[];
  changes: Partial<BoardState>;
  steps: Step[];
}

interface Rotation {
  rows: string[];
  piece: string;
  orientation: string;
  cells: Offset[];
  turn: 'cw' | 'ccw';
}

const ORIENTATIONS = '0R2L';

function play({ mode, handling, custom, handicap, pieces, changes, steps }: Script) {
  const locks: Lock[] = [];
  const boardAt = (state: Partial<BoardState>) => {
    const board = newBoard(mode, pieces, handling, custom, handicap);
    board.listener = (notice) => notice.type === 'lock' && locks.push(notice);
    return board.load({ ...board.dump(), ...state });
  };
  let board = boardAt(changes);
  for (const step of steps) {
    if (step[0] === 'play') board.play(step[1], step[2]);
    else if (step[0] === 'garbage') (board as ModernBoard).receive(step[1]);
    else if (step[0] === 'release') board.releaseKeys();
    else board = boardAt(board.dump());
  }
  return {
    locks: locks.map(({ frame, checksum, attack }) => [frame, checksum, attack]),
    clears: locks.map(({ cleared, spin }) => `${spin} ${cleared.length}`),
    spun: locks.filter(({ spin }) => spin !== 'none').map(({ shape }) => SHAPES[shape]),
    end: board.dump(),
  };
}

const sorted = (cells: Offset[]) => cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);

function rotate({ rows, piece, orientation, cells, turn }: Rotation) {
  const shape = SHAPES.indexOf(piece);
  const board = newBoard('marathon', [shape, 0], { das: 10, arr: 2, soft_drop: 20 });
  rows.forEach((row, y) => (board.well.rows[y] = [...row].map((mark) => Number(mark === '#'))));
  board.turn = ORIENTATIONS.indexOf(orientation);
  const [dx, dy] = sorted(CELLS[shape][board.turn])[0];
  board.x = cells[0][0] - dx;
  board.y = cells[0][1] - dy;

  board.press(turn === 'cw' ? Key.Clockwise : Key.Anticlockwise);
  if (!board.kick) return null;
  const result = {
    orientation: ORIENTATIONS[board.turn],
    cells: sorted(board.cells),
    test: board.kick,
    grounded: board.roomBelow() === 0,
  };
  board.listener = (notice) => {
    if (notice.type !== 'lock') return;
    Object.assign(
      result,
      { lines: notice.cleared.length },
      piece === 'T' && { tspin: notice.spin },
    );
  };
  if (result.grounded) board.press(Key.HardDrop);
  return result;
}

const cases = await json(process.stdin);
const answers =
  process.argv[2] === 'play' ? (cases as Script[]).map(play) : (cases as Rotation[]).map(rotate);
process.stdout.write(JSON.stringify(answers));
