import type { Listing } from '@webclient/api/types';
import type { Game } from '@webclient/games/game';
import { costOfSeat } from '@webclient/room/givingUp';
import { isSolo, type Mode } from './engine/modes';
import { Help } from './pages/Help';
import { Launcher } from './pages/Launcher';
import { Settings } from './pages/Settings';
import { describeOptions } from './room/describe';
import { OptionsForm } from './room/OptionsForm';
import { seating } from './start';
import './styles/front.css';
import { summarise } from './text/figures';
import { text } from './text/text';
import { TRENDS } from './trends';

function costOfGivingUp(listing: Listing): string {
  const [{ status, mode }, { givingUp }] = [listing, text()];
  if (isSolo(mode as Mode)) return givingUp.solo;
  if (status === 'waiting') return costOfSeat(listing, givingUp.waiting);
  return mode === 'race' ? givingUp.race : givingUp.versus;
}

export default {
  place: 1,
  Launcher,
  Help,
  rooms: { usual: { capacity: 8 }, OptionsForm, describe: describeOptions, seating },
  trends: TRENDS,
  playedModes: ['versus', 'sprint', 'dig', 'ultra', 'marathon', 'classic', 'race'],
  Settings,
  queues: new Map([
    ['quick', { rated: false, seating }],
    ['ranked', { rated: true, seating }],
  ]),
  words: text,
  summarise: (mode, stats) => summarise(mode as Mode, stats),
  givingUp: (listing) => ({ command: { type: 'leave' }, why: costOfGivingUp(listing) }),
  loadTable: () => import('./table'),
  hasPractice: true,
  loadPages: () => import('./pages/Pages'),
  loadCheck: () => import('./check'),
} satisfies Game;
