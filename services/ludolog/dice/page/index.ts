import type { Game } from '@webclient/games/game';
import './dice.css';
import { Launcher } from './pages/Launcher';
import { Help } from './pages/Rules';
import { text } from './text';

export default {
  place: 3,
  Launcher,
  Help,
  words: text,
  summarise: (_, { won, score, rolls }) => text().summary(Boolean(won), score, rolls),
  givingUp: () => ({ command: { type: 'quit' }, why: text().givingUpWhy }),
  loadTable: () => import('./table'),
  loadCheck: () => import('./check'),
} satisfies Game;
