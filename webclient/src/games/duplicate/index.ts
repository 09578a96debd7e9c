import type { Game } from '../game';
import { Help } from './front/Help';
import { Launcher } from './front/Launcher';
import { RoomForm } from './front/RoomForm';
import './styles/launcher.css';
import './styles/tiles.css';
import { summarise } from './text/figures';
import { text } from './text/text';

export default {
  Launcher,
  Help,
  RoomForm,
  words: text,
  summarise: (_, stats) => summarise(stats),
  givingUp: (listing, playerId) => ({
    command: { type: listing.capacity === 1 || listing.host === playerId ? 'quit' : 'leave' },
    why: text().givingUpWhy,
  }),
  loadTable: () => import('./screens'),
  loadPages: () => import('./pages'),
  loadCheck: () => import('./log/check'),
} satisfies Game;
