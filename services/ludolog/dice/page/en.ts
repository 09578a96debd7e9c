import type { Mistake } from './entry';

const rollCount = (n: number) => `${n} roll${n === 1 ? '' : 's'}`;
const points = (n: number) => `${n} point${n === 1 ? '' : 's'}`;

export const en = {
  title: 'Dice',
  givingUpWhy: 'The run ends here without a win, and its rolls count on the leaderboard.',
  endingWhy: (score: number) =>
    `This run ends at ${points(score)}, without a win. To keep it, leave by any link: it waits for you under “Your games”.`,
  clearingWhy: (score: number) =>
    `Your score of ${points(score)} goes back to 100, and the history is emptied. The rolls still count on the leaderboard.`,
  modes: { classic: 'Classic dice', fair: 'Fair dice' },
  cost: 'Rolls',
  tieRule: 'Equal wins rank by fewer rolls in all, then by who got there first.',
  findings: {
    bet: 'The table does not take that bet.',
    roll: 'The dice are not those that the seeds give.',
    payout: 'The payout is not what the bet and the dice give.',
    status: 'The run did not end as its score demands.',
    seed: 'The revealed seed is not the one whose hash was shown.',
    seen: 'The log differs from a roll that this browser made.',
  },
  checkLimits: 'In dice: the limit on the length of a run.',
  tagline:
    'Call a number, stake your points, and climb from 100 to 1000. Every roll is provably fair.',
  tables: { classic: 'Classic table', fair: 'Fair table' },
  summary: (won: boolean, score: number, rolls: number) =>
    `${won ? 'Won' : points(score)} · ${rollCount(rolls)}`,

  menu: 'Menu',
  newGame: 'New game',
  exit: 'Exit',
  rules: 'Rules',
  about: 'About',
  retry: 'Retry',
  clear: 'Clear results',
  fields: { number: 'Number', stake: 'Stake' },
  accept: 'Accept',
  roll: 'Roll',
  standing: (stake: number, number: number) => `${stake} staked on ${number}. Now roll.`,
  edited: (stake: number, number: number) =>
    `The accepted bet is ${stake} on ${number}. Accept these figures to roll them.`,
  noBet: 'Call a number, choose a stake and accept.',
  checkEntry: 'Check the entered data',
  labelled: (field: string, words: string) => `${field}: ${words}`,
  mistake: ({ reason, least, most }: Mistake) =>
    ({
      missing: 'it is missing.',
      notWhole: 'it must be a whole number.',
      outOfRange: `it must be from ${least} to ${most}.`,
      aboveScore: `it is above your score of ${most}.`,
      paysNothing: `a win would pay nothing; the minimum on this number is ${least}.`,
    })[reason],
  sums: { win: 'Below', exact: 'Equal', loss: 'Above' },
  outcomes: { win: 'Win', exact: 'Exact win', loss: 'Loss' },
  stats: { score: 'Score', rolls: 'Rolls', wins: 'Wins', losses: 'Losses', ratio: 'Ratio' },
  ratio: (wins: number, losses: number) => `${wins} to ${losses}`,
  die: (face: number) => `A die showing ${face}`,
  sum: 'Sum',
  history: 'History',
  noRolls: 'No roll yet.',
  playedBy: 'Played by',
  result: 'Result',
  endings: { won: 'You won!', lost: 'You lost', quit: 'This run is over' },
  ended: { won: 'The run was won', lost: 'The run was lost', quit: 'The run was given up' },
  finalScore: (score: number, rolls: number) => `${points(score)} after ${rollCount(rolls)}.`,

  fairness: 'Provably fair',
  seedHash: 'Hash of the server’s seed',
  clientSeed: 'Your seed, mixed into every roll',
  fair: (rolls: number) =>
    `${rollCount(rolls)} recomputed from the revealed seed: all is in order.`,
  witnessed: (rolls: number) =>
    `The log agrees with the hash and the ${rollCount(rolls)} that this browser saw.`,
  unfair: 'This run fails its check.',

  rulesText: [
    'A run starts with 100 points. It is won at 1000 and lost at 0. Each turn, accept a number and a stake, then roll two dice.',
    'A sum below your number wins the stake, a sum equal to it wins four times the stake, and a sum above it loses the stake.',
    'The Classic table takes 2 to 12, and a call of 12 cannot lose there. The Fair table takes 2 to 11, and scales the winnings so that no call gains on average.',
    'The score never passes 1000. Once you have rolled, a run waits for you as long as you like.',
  ],
  aboutText: [
    'Dice is a game of Ludolog, a game server whose every result can be replayed and checked. No money is involved.',
    'The server shows the hash of its seed before your first bet, and your own seed goes into every roll, so neither side can choose the dice. When the run ends, this page recomputes every roll.',
  ],
};
