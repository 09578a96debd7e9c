/** The racks that a seed gives, so that a log can be checked against it. */

import { Draws } from '@webclient/audit/draws';
import type { Stock } from './stock';
import { BLANK, countOf, EITHER, hasJoker, rackSize, sorted, VOWELS, without } from './tiles';

const LAST_STRICT_MOVE = 15;
const MOST_BARREN_DRAWS = 200;

export function isBalanced(tiles: string, least: number): boolean {
  const [vowels, either] = [countOf(tiles, VOWELS), countOf(tiles, EITHER)];
  const consonants = tiles.length - vowels - either;
  return Math.max(0, least - vowels) + Math.max(0, least - consonants) <= either;
}

const jokerOf = ({ formula, unplayed }: Stock): string =>
  hasJoker(formula) && unplayed.includes(BLANK) ? BLANK : '';

const drawable = (stock: Stock): string =>
  hasJoker(stock.formula) ? jokerOf(stock) + stock.unplayed.replaceAll(BLANK, '') : stock.unplayed;

/** A rack as a sheet has it. If it lacks a tile that was kept, it is a redraw. */
export function written({ kept }: Stock, rack: string, afresh = false): string {
  if (afresh || without(kept, rack)) return `-${rack}`;
  return [kept, without(rack, kept)].filter(Boolean).join('+');
}

function draw(stock: Stock, draws: Draws, redraw: boolean): string {
  const strict = stock.moves < LAST_STRICT_MOVE && isBalanced(drawable(stock), 2);
  for (let afresh = redraw; ; afresh = true) {
    const kept = afresh ? '' : stock.kept;
    let rack = sorted(kept + without(jokerOf(stock), kept));
    const bag = [...without(drawable(stock), rack)];
    while (rack.length < rackSize(stock.formula) && bag.length) {
      rack += bag.splice(draws.below(bag.length), 1)[0];
    }
    if (isBalanced(rack, strict ? 2 : 1)) return written(stock, rack, afresh);
  }
}

/** The draw for the next move, and then those that follow if a rack has no move. */
export function* drawsFor(stock: Stock, seed: Uint8Array): Generator<string> {
  if (!isBalanced(drawable(stock), 1)) return;
  const draws = new Draws(seed, `rack/${stock.moves + 1}`);
  for (let tries = 0; tries < MOST_BARREN_DRAWS; tries++) yield draw(stock, draws, tries > 0);
}
