import type { Game } from '../game';
import type { Mode } from './engine/modes';
import { Help } from './pages/Help';
import { Launcher } from './pages/Launcher';
import { RoomForm } from './pages/RoomForm';
import { Settings } from './pages/Settings';
import { seating } from './start';
import './styles/front.css';
import { summarise } from './text/figures';
import { text } from './text/text';

export default {
  Launcher,
  Help,
  RoomForm,
  Settings,
  queues: new Map([
    ['quick', { rated: false, seating }],
    ['ranked', { rated: true, seating }],
  ]),
  words: text,
  summarise: (mode, stats) => summarise(mode as Mode, stats),
  givingUp: () => ({ command: { type: 'leave' }, why: text().givingUpWhy }),
  loadTable: () => import('./table'),
  loadCheck: () => import('./check'),
} satisfies Game;
