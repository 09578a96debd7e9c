/** Rolls a logged run again from its seed. */

import type { Step, Summary } from '@webclient/api/exportFile';
import { insist, type Check, type Follower } from '@webclient/audit/check';
import { Draws } from '@webclient/audit/draws';
import { readBet } from './entry';
import {
  evolve,
  GOAL,
  NEW_RUN,
  settle,
  TABLES,
  type Bet,
  type Dice,
  type Event,
  type Table,
} from './run';

export function roll(seed: Uint8Array, number: number, clientSeedHash: string): Dice {
  const draws = new Draws(seed, `roll/${number}/${clientSeedHash}`);
  return [draws.below(6) + 1, draws.below(6) + 1];
}

type Logged =
  | { type: 'open'; options?: { table?: Table } }
  | ({ type: 'bet' } & Bet)
  | { type: 'roll'; client_seed_hash: string; bet?: Bet }
  | { type: 'clear' | 'quit' | 'abandon' };

/** What a command gives the first of its events. */
function effectOf(command: Logged, player: string | null): Partial<Event> {
  switch (command.type) {
    case 'open':
      return { type: 'run_started', player, table: command.options?.table ?? NEW_RUN.table };
    case 'bet':
      return { type: 'bet_placed', number: command.number, stake: command.stake };
    case 'roll':
      return { type: 'dice_rolled', client_seed_hash: command.client_seed_hash };
    case 'clear':
      return { type: 'results_cleared' };
    case 'quit':
      return { type: 'run_ended', status: 'quit' };
    case 'abandon':
      return { type: 'game_abandoned' };
  }
}

function follow(seed: Uint8Array): Follower<Event> {
  let run = NEW_RUN;
  let rolls = 0;
  let player: string | null = null;
  let abandoned = false;
  let eventsLeft = 0;
  const dueEnding = () => ({ 0: 'lost', [GOAL]: 'won' })[run.score];

  function take(event: Event): void {
    if (dueEnding() || event.type === 'run_ended') {
      insist('status', dueEnding() ?? 'quit', event.type === 'run_ended' ? event.status : null);
    }
    if (event.type === 'bet_placed') {
      const { number, stake } = event;
      insist('bet', readBet(run, { number: `${number}`, stake: `${stake}` }), { number, stake });
    } else if (event.type === 'dice_rolled') {
      const { dice, outcome, change } = event;
      insist('roll', roll(seed, rolls++, event.client_seed_hash), dice);
      insist('payout', run.bet && settle(run, run.bet, dice), { dice, outcome, change });
    } else if (event.type === 'run_started') player = event.player;
    abandoned = event.type === 'game_abandoned';
    run = evolve(run, event);
  }

  function begin([, actor, logged, events]: Step): void {
    const command = logged as Logged;
    if (command.type === 'open') insist('command', null, player);
    else if (command.type !== 'abandon') insist('command', { player }, { player: actor });
    if (command.type === 'roll' && command.bet) insist('command', command.bet, run.bet);
    insist('command', { ...events[0], ...effectOf(command, actor) }, events[0]);
    eventsLeft = events.length - 1;
  }

  /** Only the end of the run can follow a step's first event. */
  const end = () => insist('status', { events: Number(!!dueEnding()) }, { events: eventsLeft });

  function summary(): Summary {
    const [isOver, won] = [run.status !== 'playing', Number(run.status === 'won')];
    const result = {
      place: 1,
      stats: { score: run.score, rolls, won },
      score: { board: `dice-${run.table}`, value: won, cost: rolls },
    };
    return {
      mode: run.table,
      status: abandoned ? 'abandoned' : isOver ? 'finished' : 'playing',
      public: false,
      capacity: 1,
      players: [{ player_id: player, bot: false, ...(isOver && result) }],
    };
  }

  return Object.assign(take, { begin, end, summary });
}

export const check: Check<Event> = {
  rules: [1, 2],
  follow,
  mixesSeed: false,
  keyEvents: () => null,
  defaults: { open: { options: { table: NEW_RUN.table } }, bet: {}, roll: {}, clear: {}, quit: {} },
  boards: Object.fromEntries(
    TABLES.map((table) => [`dice-${table}`, { unit: 'wins', winnersOnly: true }]),
  ),
};
