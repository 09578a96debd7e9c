/** Rolls a logged run again from its seed. */

import { insist, type Check } from '@webclient/audit/check';
import { Draws } from '@webclient/audit/draws';
import { readBet } from './entry';
import { evolve, GOAL, NEW_RUN, settle, type Dice, type Event } from './run';

export function roll(seed: Uint8Array, number: number, clientSeedHash: string): Dice {
  const draws = new Draws(seed, `roll/${number}/${clientSeedHash}`);
  return [draws.below(6) + 1, draws.below(6) + 1];
}

function follow(seed: Uint8Array): (event: Event) => void {
  let run = NEW_RUN;
  let rolls = 0;
  return (event) => {
    const due = { 0: 'lost', [GOAL]: 'won' }[run.score];
    if (due || event.type === 'run_ended') {
      insist('status', due ?? 'quit', event.type === 'run_ended' ? event.status : null);
    }
    if (event.type === 'bet_placed') {
      const { number, stake } = event;
      insist('bet', readBet(run, { number: `${number}`, stake: `${stake}` }), { number, stake });
    } else if (event.type === 'dice_rolled') {
      const { dice, outcome, change } = event;
      insist('roll', roll(seed, rolls++, event.client_seed_hash), dice);
      insist('payout', run.bet && settle(run, run.bet, dice), { dice, outcome, change });
    }
    run = evolve(run, event);
  };
}

export const check: Check<Event> = { rules: [1, 2], follow };
