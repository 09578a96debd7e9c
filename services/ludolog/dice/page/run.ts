/** A run and its rules; see docs/dice.md. */

export const TABLES = ['classic', 'fair'] as const;
export const GOAL = 1000;
export const OUTCOMES = 36;
const START = 100;
const HISTORY = 50;

export type Table = (typeof TABLES)[number];
export type Outcome = 'win' | 'exact' | 'loss';
export type Status = 'playing' | 'won' | 'lost' | 'quit';
export type Dice = [number, number];

export interface Bet {
  number: number;
  stake: number;
}

interface Throw {
  dice: Dice;
  outcome: Outcome;
  change: number;
}

/** The game's view, or the same folded from its log. */
export interface Run {
  table: Table;
  status: Status;
  score: number;
  rolls: number;
  wins: number;
  losses: number;
  dice: Dice | null;
  bet: Bet | null;
  history: (Bet & Throw & { score: number })[];
}

export type Command =
  | ({ type: 'bet' } & Bet)
  | { type: 'roll'; client_seed_hash: string; bet: Bet }
  | { type: 'clear' | 'quit' };

export type Event =
  | { type: 'run_started'; player: string | null; table: Table }
  | ({ type: 'bet_placed' } & Bet)
  | ({ type: 'dice_rolled'; client_seed_hash: string } & Throw)
  | { type: 'run_ended'; status: Status }
  | { type: 'results_cleared' | 'game_abandoned' };

export const NEW_RUN: Run = {
  ...{ table: 'classic', status: 'playing', score: START, rolls: 0, wins: 0, losses: 0 },
  ...{ dice: null, bet: null, history: [] },
};

export const highestCall = (table: Table): number => (table === 'fair' ? 11 : 12);

/** How many of the 36 throws give each outcome. */
export function chances(number: number): Record<Outcome, number> {
  const ways = (sum: number) => 6 - Math.abs(sum - 7);
  let win = 0;
  for (let sum = 2; sum < number; sum++) win += ways(sum);
  return { win, exact: ways(number), loss: OUTCOMES - win - ways(number) };
}

/** Before the cap at the goal. */
export function payouts(table: Table, { number, stake }: Bet): Record<Outcome, number> {
  const { win, exact, loss } = chances(number);
  const pay = (times: number) =>
    table === 'fair' ? Math.floor((times * stake * loss) / (win + 4 * exact)) : times * stake;
  return { win: pay(1), exact: pay(4), loss: -stake };
}

export function leastStake(table: Table, number: number): number {
  const { win, exact, loss } = chances(number);
  return table === 'fair' ? Math.ceil((win + 4 * exact) / loss) : 1;
}

/** What each outcome would really add to the score. */
export function changes({ table, score }: Run, bet: Bet): Record<Outcome, number> {
  const { win, exact, loss } = payouts(table, bet);
  return { win: Math.min(win, GOAL - score), exact: Math.min(exact, GOAL - score), loss };
}

/** Whether ending or clearing the run would throw any play away. */
export const hasProgress = ({ status, rolls }: Run): boolean => status === 'playing' && rolls > 0;

export function settle(run: Run, bet: Bet, dice: Dice): Throw {
  const sum = dice[0] + dice[1];
  const outcome = sum < bet.number ? 'win' : sum === bet.number ? 'exact' : 'loss';
  return { dice, outcome, change: changes(run, bet)[outcome] };
}

export function evolve(run: Run, event: Event): Run {
  switch (event.type) {
    case 'run_started':
      return { ...NEW_RUN, table: event.table };
    case 'bet_placed':
      return { ...run, bet: { number: event.number, stake: event.stake } };
    case 'dice_rolled': {
      const { dice, outcome, change } = event;
      const score = run.score + change;
      const rolled = run.bet ? [{ ...run.bet, dice, outcome, change, score }] : [];
      const history = [...run.history, ...rolled].slice(-HISTORY);
      const losses = run.losses + Number(outcome === 'loss');
      const rolls = run.rolls + 1;
      return { ...run, score, rolls, losses, wins: rolls - losses, dice, bet: null, history };
    }
    case 'results_cleared':
      return { ...NEW_RUN, table: run.table };
    case 'run_ended':
      return { ...run, status: event.status };
    case 'game_abandoned':
      return { ...run, status: 'quit' };
    default:
      return run;
  }
}
