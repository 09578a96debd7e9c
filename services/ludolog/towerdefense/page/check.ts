/** What a log shows without the battle, which only `ludolog verify` fights again. */

import type { Step } from '@webclient/api/exportFile';
import { Discrepancy, insist, type Check, type Follower } from '@webclient/audit/check';
import { ticksOf, type Logged, type Terms } from './wire/log';
import type { Result } from './wire/round';

const WHILE_PAUSED = ['paused', 'resumed', 'gave_up', 'digested', 'round_ended', 'game_abandoned'];

/** The event that each input of a round gives, with the same fields. */
const INPUTS = new Map([
  ['steer', 'steered'],
  ['shoot', 'triggered'],
  ['reload', 'reload_asked'],
  ['equip', 'equipped'],
  ['build', 'built'],
  ['sell', 'sold'],
]);
/** These come over the socket too, but are no key events. */
const CONTROLS = new Map([
  ['pause', 'paused'],
  ['resume', 'resumed'],
  ['give_up', 'gave_up'],
]);
const ORDERED = new Set([...INPUTS.values(), ...CONTROLS.values()]);

interface Course {
  mode: string;
  kit: string[];
  paused: boolean;
  ended: boolean;
  gaveUp: boolean;
  /** The clock before its last advance and after. A round ends in the course of one. */
  ticks: [number, number];
}

function checkResult({ mode, gaveUp, ticks: [before, after] }: Course, result: Result): void {
  const { outcome, ticks, stars, coins } = result;
  const outcomes = mode === 'hold' ? ['over'] : gaveUp ? ['defeat'] : ['victory', 'defeat'];
  if (!outcomes.includes(outcome)) throw new Discrepancy('roundOrder', outcomes.join(), outcome);
  if (!(ticks > before && ticks <= after))
    throw new Discrepancy('roundTime', `${after}`, `${ticks}`);
  insist('roundPrize', outcome === 'victory' ? Math.max(1, Math.min(3, stars)) : 0, stars);
  if (mode === 'hold') insist('roundPrize', 0, coins);
}

function take(course: Course, event: Logged): void {
  const { type } = event;
  const allowed = course.paused ? WHILE_PAUSED.includes(type) : type !== 'resumed';
  if (!allowed || course.ended || type === 'round_opened') throw new Discrepancy('roundOrder');
  if ('item' in event && !course.kit.includes(event.item)) {
    throw new Discrepancy('roundKit', course.kit.join(), event.item);
  }
  if (type === 'round_ended') checkResult(course, event.result);
  if (ticksOf(event)) course.ticks = [course.ticks[1], course.ticks[1] + ticksOf(event)];
  if (type === 'paused' || type === 'resumed') course.paused = type === 'paused';
  course.gaveUp ||= type === 'gave_up';
  course.ended = type === 'round_ended';
}

function followRound({ mode, owned }: Terms): Follower<Logged> {
  const kit = Object.keys(owned);
  const course: Course = { mode, kit, paused: true, ended: false, gaveUp: false, ticks: [0, 0] };
  return (event) => take(course, event);
}

function followProfile(): Follower<Logged> {
  const returned = new Set<string>();
  return (event) => {
    if (event.type !== 'round_returned') return;
    if (returned.has(event.round)) throw new Discrepancy('roundTwice');
    returned.add(event.round);
  };
}

function checkOrder([, , command, events]: Step): void {
  const type = INPUTS.get(command.type) ?? CONTROLS.get(command.type);
  const due = type ? [{ ...events[0], ...command, type }] : [];
  const found = events.filter((event) => ORDERED.has(event.type));
  insist('command', { events: due }, { events: found });
}

function follow(): Follower<Logged> {
  let follower: Follower<Logged> | null = null;
  let isRound = false;
  function takeEvent(event: Logged): void {
    isRound ||= event.type === 'round_opened';
    if (follower) follower(event);
    else if (event.type === 'round_opened') follower = followRound(event.terms);
    else if (event.type === 'profile_opened') follower = followProfile();
    else throw new Discrepancy('roundOrder');
  }
  return Object.assign(takeEvent, { begin: (step: Step) => isRound && checkOrder(step) });
}

export const check: Check<Logged> = {
  rules: [1, 2],
  follow,
  ignoresSeed: ({ type }) => type === 'profile_opened',
  closesSeed: (event) => ticksOf(event as Logged) > 0,
  keyEvents: ({ type }) => (INPUTS.has(type) ? 1 : CONTROLS.has(type) ? 0 : null),
  boards: { 'towerdefense-hold': { unit: 'points' } },
  resultOf: ({ players: [player] }) => (player?.stats ? { ...player.stats, level: null } : null),
  creditIn(event) {
    if (event.type !== 'round_returned') return null;
    const { outcome, ...figures } = event.result;
    return { game: event.round, result: { ...figures, won: Number(outcome === 'victory') } };
  },
};
