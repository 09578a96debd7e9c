import type { Game } from '@webclient/games/game';
import { page } from './addresses';
import { Help } from './front/Help';
import { Launcher } from './front/Launcher';
import { RoomForm } from './front/RoomForm';
import './styles/launcher.css';
import './styles/tiles.css';
import { summarise } from './text/figures';
import { text } from './text/text';
import { trends } from './trends';

export default {
  place: 4,
  Launcher,
  Help,
  RoomForm,
  trends,
  resultsPage: page.results,
  words: text,
  summarise: (_, stats) => summarise(stats),
  givingUp({ capacity, host, players }, playerId) {
    if (capacity === 1) return { command: { type: 'quit' }, why: text().giveUpListedWhy };
    // A listing names only a host who took no seat. One who did has the first.
    return (host ?? players[0].player_id) === playerId
      ? { command: { type: 'quit' }, why: text().endTableWhy }
      : { command: { type: 'leave' }, why: text().leaveWhy };
  },
  loadTable: () => import('./screens'),
  loadPages: () => import('./pages'),
  loadCheck: () => import('./log/check'),
} satisfies Game;
