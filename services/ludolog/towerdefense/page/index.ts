import type { Game } from '@webclient/games/game';
import { Help } from './pages/Help';
import { Launcher } from './pages/Launcher';
import './styles/front.css';
import { text } from './text/text';

export default {
  place: 2,
  Launcher,
  Help,
  words: text,
  summarise: (mode, { level, won, stars, score }) =>
    mode === 'hold' ? text().holdSummary(score) : text().levelSummary(level, Boolean(won), stars),
  givingUp: ({ mode }) => ({
    command: { type: 'give_up' },
    why: text().giveUpWhy[mode === 'hold' ? mode : 'campaign'],
  }),
  loadTable: () => import('./table'),
  loadCheck: () => import('./check'),
} satisfies Game;
