import type { Game } from '../game';
import type { Mode } from './engine/modes';
import { Help } from './pages/Help';
import { Launcher } from './pages/Launcher';
import { RoomForm } from './pages/RoomForm';
import { Settings } from './pages/Settings';
import './styles/front.css';
import { summarise } from './text/figures';
import { text } from './text/text';

function modeName(mode: string): string {
  return text().modes[mode as Mode] ?? mode;
}

export default {
  Launcher,
  RoomForm,
  Settings,
  Help,
  modeName,
  boardName: (board) => modeName(board.replace('tetris-', '')),
  summarise: (mode, stats) => summarise(mode as Mode, stats),
  loadTable: () => import('./table'),
} satisfies Game;
