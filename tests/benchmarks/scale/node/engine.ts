/** The browser's own engine, which is bundled into the load generator. */

export { FPS, type Board } from '../../../../webclient/src/games/tetris/engine/board';
export { Key } from '../../../../webclient/src/games/tetris/engine/keys';
export { ModernBoard, type Garbage } from '../../../../webclient/src/games/tetris/engine/modern';
export {
  NOTHING_SETTLED,
  type Settlement,
} from '../../../../webclient/src/games/tetris/engine/notices';
export { CELLS, type Offset } from '../../../../webclient/src/games/tetris/engine/pieces';
export type { BoardState, Handling } from '../../../../webclient/src/games/tetris/engine/state';
export { HEIGHT, Well, WIDTH } from '../../../../webclient/src/games/tetris/engine/well';
