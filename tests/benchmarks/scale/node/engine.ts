/** The browser's own engine, which is bundled into the load generator. */

export { FPS, type Board } from '../../../../webclient/src/games/tetris/engine/board';
export { Key } from '../../../../webclient/src/games/tetris/engine/keys';
export type { Garbage, ModernBoard } from '../../../../webclient/src/games/tetris/engine/modern';
export { newBoard } from '../../../../webclient/src/games/tetris/engine/modes';
export type { Lock } from '../../../../webclient/src/games/tetris/engine/notices';
export { CELLS } from '../../../../webclient/src/games/tetris/engine/pieces';
export type { BoardState, Handling } from '../../../../webclient/src/games/tetris/engine/state';
export { HEIGHT, WIDTH } from '../../../../webclient/src/games/tetris/engine/well';
