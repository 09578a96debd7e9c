/**
 * Draws a logged game's racks again, scores its moves and slips, and adds up an arbitrated table's
 * standings. With no lexicon and no solver, it cannot tell whether a word is valid, whether a top
 * was missed, or whether a rack had no move.
 */

import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Step } from '@webclient/api/exportFile';
import { Refusal } from '@webclient/api/http';
import { insist, type Check, type Follower } from '@webclient/audit/check';
import { checkTyped, drawsFor, written } from '../rules/drawing';
import { orRefusal } from '../rules/notation';
import { lay } from '../rules/position';
import { positionOf, staying, type Stock } from '../rules/stock';
import { BLANK, countOf, hasJoker, without } from '../rules/tiles';
import { FORMULAS, type Cue, type Move, type Result, type Turn } from '../wire';
import type { Event, Logged } from './events';
import { RulingCheck, said } from './rulings';
import { Story } from './story';

const ANSWERS = ['prepare', 'validate'];
const WITH_NIL_DEFAULTS = [...ANSWERS, 'next', 'hand_in', 'place', 'seat', 'attend'];

function checkMove(stock: Stock, rack: string, move: Move): void {
  const laid = orRefusal(() => lay(positionOf(stock, rack), move.word, move.coord));
  insist('move_score', said(laid), said(move));
}

function checkDraw(stock: Stock, turn: Turn, seed: Uint8Array, given?: string | null): void {
  insist('rack', turn.draw.replace(/[+-]/g, ''), turn.rack);
  insist('rack', '', without(turn.rack, stock.unplayed));
  let first: string | undefined;
  for (const draw of given ? [written(stock, given)] : drawsFor(stock, seed)) {
    if (draw === turn.draw) return;
    first ??= draw;
  }
  insist('rack', first, turn.draw);
}

function checkJoker({ formula, unplayed }: Stock, { rack }: Turn): void {
  if (hasJoker(formula)) insist('rack', Number(unplayed.includes(BLANK)), countOf(rack, BLANK));
}

function checkTops(stock: Stock, turn: Turn, cue?: Cue): void {
  const { rack, top, placed, tops, subtops } = turn;
  for (const move of [placed, ...tops, ...subtops]) checkMove(stock, rack, move);
  for (const { score } of tops) insist('top', top, score);
  insist('top', top, Math.max(...[placed, ...tops, ...subtops].map(({ score }) => score)));
  const due = cue ? lay(positionOf(stock, rack), cue.word, cue.coord) : tops[0];
  insist('top', said(due), said(placed));
  insist('top', staying(stock, rack, placed), turn.stays);
}

function follow(secret: Uint8Array, rules = 1): Follower<Event> {
  const story = new Story();
  const rulings = new RulingCheck(story);
  let seed = secret;
  let sheet: Cue[] = [];
  let typedRack: string | null = null;
  const prepared = new Map<string, Pick<Result, 'move' | 'unknown'>>();
  let asked: { player: string | null; command: Logged } | undefined;

  function begin(step: Step): void {
    const [, player, command, events] = step;
    asked = { player, command };
    rulings.begin(step);
    if (!ANSWERS.includes(command.type)) return;
    const moves = events.filter(({ type }) => type === 'move_prepared').length;
    insist('command', { moves: Number(!!asked.command.word) }, { moves });
  }

  /** The move must be the best reading of what its player sent. */
  function checkAnswer(stock: Stock, rack: string, player: string, move: Move): void {
    const { command } = asked ?? {};
    const given = command?.type === 'hand_in' ? command.answers?.[story.results.length] : command;
    const { word, coord } = given ?? {};
    const laid = word ? orRefusal(() => lay(positionOf(stock, rack), word, coord ?? '')) : null;
    insist('command', { player: asked?.player, move: said(laid) }, { player, move: said(move) });
  }

  function checkAsked(rack: string | null): void {
    insist('command', { rack: asked?.command.rack }, { rack });
    if (!rack || rules < 3) return;
    const fault = orRefusal(() =>
      checkTyped(story.stocks[story.placed], rack, asked?.command.draw),
    );
    if (fault instanceof Refusal) insist('rack', fault.message, rack);
  }

  function checkAndDeal(turn: Turn): void {
    const [stock, cue] = [story.stocks[story.turns.length], sheet.at(story.turns.length)];
    checkDraw(stock, turn, seed, cue?.rack ?? typedRack);
    if (typedRack && rules > 1) checkJoker(stock, turn);
    checkTops(stock, turn, cue);
    story.deal(turn);
  }

  function checkResults(results: Record<string, Result>): void {
    for (const player of new Set([...prepared.keys(), ...Object.keys(results)])) {
      const { move = null, unknown = [] } = prepared.get(player) ?? {};
      const due = [said(move), unknown.length ? 0 : (move?.score ?? 0), unknown];
      const found: Partial<Result> = results[player] ?? {};
      insist('result', due, [said(found.move), found.score, found.unknown]);
    }
    prepared.clear();
  }

  function take(event: Event): void {
    rulings.take(event);
    switch (event.type) {
      case 'game_opened':
        if (event.options.number) seed = sha256(utf8ToBytes(`duplicate/${event.options.number}`));
        sheet = event.options.sheet ?? [];
        break;
      case 'move_asked':
        checkAsked((typedRack = event.rack));
        break;
      case 'dealt':
        return event.turns.forEach(checkAndDeal);
      case 'move_prepared': {
        const [stock, { rack }] = [story.stocks[story.placed], story.turns[story.placed]];
        checkMove(stock, rack, event.move);
        checkAnswer(stock, rack, event.player, event.move);
        if (event.kept) prepared.set(event.player, event);
        break;
      }
      case 'move_closed':
        checkResults(event.results);
        break;
      case 'rack_taken_back':
        prepared.clear();
        break;
      case 'unseated':
        prepared.delete(story.book?.seat(event.table).player ?? '');
    }
    story.take(event);
  }

  return Object.assign(take, { begin });
}

export const check: Check<Event> = {
  rules: [1, 2, 3],
  follow,
  ignoresSeed(logged) {
    const event = logged as Event;
    return event.type === 'game_opened' && !!(event.options.number || event.options.sheet);
  },
  closesSeed: ({ type }) => type === 'move_asked' || type === 'dealt',
  keyEvents: () => null,
  onBehalf: ['use_aids'],
  defaults: {
    ...Object.fromEntries(WITH_NIL_DEFAULTS.map((type) => [type, {}])),
    record: { replaces: false },
    finish: { missing: 0 },
  },
  boards: {
    ...Object.fromEntries(FORMULAS.map((name) => [`duplicate-${name}`, { unit: 'percent' }])),
    'duplicate-topping': { unit: 'ms' },
  },
};
