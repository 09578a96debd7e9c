import { createContext } from 'preact';
import type { Move } from '../wire';

/** Shows a move with the latest rack on the play screen's board, or with null, stops showing it. */
export const Preview = createContext<(move: Move | null) => void>(() => undefined);
