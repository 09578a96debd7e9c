/** The browser's own engine and statements, which are bundled into the load generator. */

export { FPS, type Board } from '../../../../services/ludolog/tetris/page/engine/board';
export { Key } from '../../../../services/ludolog/tetris/page/engine/keys';
export { ModernBoard, type Garbage } from '../../../../services/ludolog/tetris/page/engine/modern';
export {
  NOTHING_SETTLED,
  type Settlement,
} from '../../../../services/ludolog/tetris/page/engine/notices';
export { CELLS, type Offset } from '../../../../services/ludolog/tetris/page/engine/pieces';
export type { BoardState, Handling } from '../../../../services/ludolog/tetris/page/engine/state';
export { HEIGHT, Well, WIDTH } from '../../../../services/ludolog/tetris/page/engine/well';
export { commandId, NO_DIGEST, Statements } from '../../../../webclient/src/signing/statements';
