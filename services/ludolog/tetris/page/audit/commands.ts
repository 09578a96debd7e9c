/** Holds a step's events against its command, since a player's signature covers only that. */

import type { Step } from '@webclient/api/exportFile';
import { Discrepancy, insist } from '@webclient/audit/check';
import { FPS } from '../engine/board';
import { STANDARD } from '../engine/custom';
import { unpackKeys } from '../engine/keys';
import { isSolo } from '../engine/modes';
import type { Handling } from '../engine/state';
import type { Aim, Event, KeysCommand } from '../match/wire';
import type { Account } from './account';

const MOST_AHEAD = 15;
const MOST_BEHIND = 2 * FPS;
const LONGEST_AWAY = 60 * FPS;
const HANDLING = { das: 10, arr: 2, soft_drop: 20 };

export const DEFAULTS = {
  open: {
    options: {
      ...{ mode: 'versus', capacity: 2, public: false, bots: [], ready: false, bot: false },
      ...{ handling: HANDLING, teams: 0, first_to: 1, win_by: 1, custom: STANDARD, waits: false },
    },
  },
  join: { ready: false, bot: false, handling: HANDLING },
  add_bot: { strength: 'medium', count: 1 },
};

type Logged =
  | KeysCommand
  | { type: 'open'; options?: { mode?: string; handling?: Handling } }
  | { type: 'join' | 'ready'; handling?: Handling | null }
  | { type: 'aim'; at: Aim }
  | { type: 'advance' | 'forfeit'; seat: number }
  | { type: 'leave' | 'pause' | 'interrupt' | 'halt' };

/** These move a board or stop its clock, and come only first in a step whose command gives them. */
const PLAYED = ['keys_played', 'aimed', 'board_advanced', 'board_left', 'clock_stopped'];
/** Only these can abandon a match that has started. */
const ENDINGS = ['abandon', 'call_off', 'leave'];
const STOPS = { pause: 'paused', interrupt: 'interrupted', halt: 'outage' };

function checkKeys({ match }: Account, { seat, start, end, keys }: KeysCommand, now: number): void {
  const board = match.board(seat);
  insist('batch', board.frame, start);
  const frames = [start, ...[...unpackKeys(start, keys)].map(({ frame }) => frame), end - 1];
  const isInOrder = frames.every((frame, index) => !index || frames[index - 1] <= frame);
  const isRunning = match.clock.at !== null && !board.outcome;
  if (!isInOrder || !isRunning || end > match.frameAt(now) + MOST_AHEAD) {
    throw new Discrepancy('untimely');
  }
}

/** The fields that a command gives its first event, if that is one of those played. */
function effectOf(it: Account, [now, actor, logged]: Step): object | null {
  const [{ match }, command] = [it, logged as Logged];
  const own = match.seats.findIndex(({ player }) => actor && player === actor);
  switch (command.type) {
    case 'keys': {
      const { seat, start, end, keys } = command;
      insist('command', { player: match.seats[seat].player }, { player: actor });
      checkKeys(it, command, now);
      return { type: 'keys_played', seat, start, end, keys };
    }
    case 'aim':
      return { type: 'aimed', seat: own, at: command.at };
    case 'advance': {
      const behind = match.frameAt(now) - match.board(command.seat).frame;
      if (isSolo(match.mode) || behind <= MOST_BEHIND) throw new Discrepancy('untimely');
      return { type: 'board_advanced', seat: command.seat };
    }
    case 'forfeit':
      if (it.seats[command.seat].awayFrames < LONGEST_AWAY) throw new Discrepancy('untimely');
      return { type: 'board_left', seat: command.seat };
    case 'leave':
      if (match.status === 'waiting' || (isSolo(match.mode) && !match.board(0).placed)) return null;
      return { type: 'board_left', seat: own };
    case 'pause':
    case 'interrupt':
    case 'halt':
      return { type: 'clock_stopped', reason: STOPS[command.type] };
    default:
      return null;
  }
}

function checkSeating([, actor, logged, events]: Step): void {
  const command = logged as Logged;
  const asked =
    command.type === 'open' ? { ...DEFAULTS.open.options, ...command.options } : command;
  for (const event of events as Event[]) {
    if (event.type === 'room_opened' && 'mode' in asked) {
      insist('command', { mode: asked.mode }, { mode: event.mode });
    }
    const isOwn = event.type === 'seat_changed' || (event.type === 'seat_taken' && event.player);
    if (isOwn && actor && 'handling' in asked && asked.handling) {
      insist(
        'command',
        { handling: { ...HANDLING, ...asked.handling } },
        { handling: event.handling },
      );
    }
  }
}

export function checkCommand(it: Account, step: Step): void {
  const events = step[3];
  const effect = effectOf(it, step);
  // Those who have left are noted again at the start of each round.
  const round = events.findIndex(({ type }) => type === 'round_started');
  const own = round < 0 ? events : events.slice(0, round);
  const found = own.filter(({ type }) => PLAYED.includes(type));
  insist('command', { events: effect ? [{ ...events[0], ...effect }] : [] }, { events: found });
  if (!effect) checkSeating(step);
  const mayAbandon = it.match.status === 'waiting' || (!effect && ENDINGS.includes(step[2].type));
  if (!mayAbandon)
    insist(
      'command',
      null,
      events.find(({ type }) => type === 'game_abandoned'),
    );
}
