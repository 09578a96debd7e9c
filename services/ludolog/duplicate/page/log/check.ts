/**
 * Draws a logged game's racks again and scores its moves. With no lexicon and no solver, it cannot
 * tell whether a word is valid, whether a top was missed, or whether a rack had no move.
 */

import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Step } from '@webclient/api/exportFile';
import { Refusal } from '@webclient/api/http';
import { insist, type Check, type Follower } from '@webclient/audit/check';
import { drawsFor, written } from '../rules/drawing';
import { orRefusal } from '../rules/notation';
import { lay } from '../rules/position';
import { positionOf, staying, type Stock } from '../rules/stock';
import { BLANK, countOf, hasJoker, without } from '../rules/tiles';
import { FORMULAS, type Cue, type Move, type Result, type Turn } from '../wire';
import { evolve, UNOPENED, withTurn, type Event } from './story';

interface Written {
  word?: string | null;
  coord?: string | null;
}

/** A command, as far as it is read here. */
type Logged = Written & { type: string; answers?: (Written | null)[] };

const ANSWERS = ['prepare', 'validate'];
const WITH_NIL_DEFAULTS = [...ANSWERS, 'next', 'hand_in', 'place', 'seat', 'attend'];

const said = (move: Move | null | undefined) => move && `${move.word} ${move.coord} ${move.score}`;

function checkMove(stock: Stock, rack: string, move: Move): void {
  const laid = orRefusal(() => lay(positionOf(stock, rack), move.word, move.coord));
  insist('move_score', laid instanceof Refusal ? laid.message : said(laid), said(move));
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
  let story = UNOPENED;
  let seed = secret;
  let sheet: Cue[] = [];
  let typedRack: string | null = null;
  const prepared = new Map<string, Pick<Result, 'move' | 'unknown'>>();
  let asked: { player: string | null; command: Logged } | undefined;

  function begin([, player, command, events]: Step): void {
    asked = { player, command };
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
    const due = laid instanceof Refusal ? laid.message : said(laid);
    insist('command', { player: asked?.player, move: due }, { player, move: said(move) });
  }

  function checkDeal(turns: Turn[]): void {
    turns.reduce((sofar, turn) => {
      const [stock, cue] = [sofar.stocks[sofar.turns.length], sheet.at(sofar.turns.length)];
      checkDraw(stock, turn, seed, cue?.rack ?? typedRack);
      if (typedRack && rules > 1) checkJoker(stock, turn);
      checkTops(stock, turn, cue);
      return withTurn(sofar, turn);
    }, story);
  }

  function checkResults(results: Record<string, Result>): void {
    for (const player of new Set([...prepared.keys(), ...Object.keys(results)])) {
      const { move = null, unknown = [] } = prepared.get(player) ?? {};
      const due = [said(move), unknown.length ? 0 : (move?.score ?? 0)];
      insist('result', due, [said(results[player]?.move), results[player]?.score]);
    }
    prepared.clear();
  }

  function take(event: Event): void {
    if (event.type === 'game_opened') {
      const { number } = event.options;
      if (number) seed = sha256(utf8ToBytes(`duplicate/${number}`));
      sheet = event.options.sheet ?? [];
    } else if (event.type === 'move_asked') typedRack = event.rack;
    else if (event.type === 'dealt') checkDeal(event.turns);
    else if (event.type === 'move_closed') checkResults(event.results);
    else if (event.type === 'move_prepared') {
      const open = story.results.length;
      checkMove(story.stocks[open], story.turns[open].rack, event.move);
      checkAnswer(story.stocks[open], story.turns[open].rack, event.player, event.move);
      if (event.kept) prepared.set(event.player, event);
    }
    story = evolve(story, event);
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
