/** Plays a logged game again from its seed and its keys. */

import type { Step } from '@webclient/api/exportFile';
import { insist, type Check, type Follower } from '@webclient/audit/check';
import { Draws } from '@webclient/audit/draws';
import { Account, type Logged } from './audit/account';
import { checkCommand, DEFAULTS } from './audit/commands';
import { summaryOf } from './audit/results';
import { Settling } from './audit/settling';
import { STANDARD } from './engine/custom';
import { isClassic } from './engine/modes';
import type { Lock } from './engine/notices';
import { possibleTargets } from './match/aims';
import { bag, DIG_ROWS, holes } from './match/dealing';
import { Match } from './match/match';
import type { KeysCommand } from './match/wire';

/** However late an attack comes in, its target gets this many frames to hear of it. */
const GARBAGE_NOTICE = 12;
const OTHER_INPUTS = ['aim', 'pause', 'interrupt', 'resume'];

function follow(seed: Uint8Array, rules = 1): Follower<Logged> {
  const match = Object.assign(new Match(), { rules });
  const account = new Account(match);
  const settling = new Settling(account);
  /** The attacks that the last batch earned, which must be the next events. */
  const owed: { seat: number; lock: Lock }[] = [];
  /** The seats whose boards should now be given the garbage that they begin on. */
  let unburied: number[] = [];
  let attacks = 0;
  let bags = 0;
  let now = 0;

  function play(event: Logged, seat: number): void {
    const locks: Lock[] = [];
    match.board(seat).listener = (notice) => notice.type === 'lock' && locks.push(notice);
    account.evolve(event);
    for (const lock of locks) {
      if (lock.attack && possibleTargets(match, seat).length) owed.push({ seat, lock });
    }
  }

  // Drawn only when its turn comes, since the attack before may change who is weakest.
  function nextAttack(): object | null {
    const next = owed.shift();
    if (!next) return null;
    const { seat, lock } = next;
    const draws = new Draws(seed, `attack/${attacks++}`);
    const targets = possibleTargets(match, seat);
    const target = targets[draws.below(targets.length)];
    const columns = holes(draws, lock.attack, match.custom.messiness ?? 0);
    const messy = new Set(columns).size > 1 ? columns : null;
    const { frame, attack: rows } = lock;
    const arrival = Math.max(
      frame + (match.custom.garbage_delay ?? STANDARD.garbage_delay),
      match.frameAt(now) + GARBAGE_NOTICE,
      match.board(target).frame,
      account.seats[target].lastArrival,
    );
    return { seat, target, rows, hole: columns[0], holes: messy, frame, arrival };
  }

  const firstRows = (seat: number) =>
    match.mode === 'dig' ? DIG_ROWS : match.seats[seat].handicap.rows;

  function nextBurial(): object | null {
    const seat = unburied.shift();
    if (seat === undefined) return null;
    const draws = new Draws(seed, `rows/${match.rounds.length}`);
    return { seat, holes: holes(draws, firstRows(seat), 100) };
  }

  function take(event: Logged): void {
    const raised = event.type === 'rows_raised' ? { seat: event.seat, holes: event.holes } : null;
    insist('attack', nextBurial(), raised);
    if (event.type === 'garbage_sent') {
      const { seat, target, rows, hole, holes, frame, arrival } = event;
      insist('attack', nextAttack(), { seat, target, rows, hole, holes, frame, arrival });
    } else if (event.type !== 'checksum_differed') {
      insist('attack', nextAttack(), null);
    }
    settling.check(event, now);
    if (event.type === 'keys_played' || event.type === 'board_advanced') {
      return play(event, event.seat);
    }
    if (event.type === 'pieces_dealt') {
      insist('deal', bag(seed, bags++, isClassic(match.mode)), event.pieces);
    }
    account.evolve(event);
    if (event.type === 'match_started') unburied = [...match.boards.keys()].filter(firstRows);
  }

  function begin(step: Step): void {
    now = step[0];
    checkCommand(account, step);
  }

  function end(): void {
    insist('attack', nextAttack(), null);
    settling.end();
  }

  return Object.assign(take, { begin, end, summary: () => summaryOf(account) });
}

export const check: Check<Logged> = {
  rules: [1, 2, 3],
  follow,
  closesSeed: ({ type }) => type === 'match_started',
  keyEvents(command) {
    if (command.type === 'keys') return (command as KeysCommand).keys.length;
    return OTHER_INPUTS.includes(command.type) ? 0 : null;
  },
  defaults: DEFAULTS,
  boards: {
    'tetris-versus': { unit: 'wins' },
    'tetris-ranked': { unit: 'rating' },
    'tetris-sprint': { unit: 'ms' },
    'tetris-dig': { unit: 'ms' },
    'tetris-ultra': { unit: 'points' },
    'tetris-marathon': { unit: 'points' },
    'tetris-classic': { unit: 'tenths' },
    'tetris-race': { unit: 'tenths' },
  },
};
