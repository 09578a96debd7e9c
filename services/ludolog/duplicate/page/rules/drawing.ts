/** The rules of the draw: the racks that a seed gives, and those that a host may type. */

import { Draws } from '@webclient/audit/draws';
import { badMove } from './notation';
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

/** The vowels that the next rack needs, and the consonants. */
const leastOfEach = (stock: Stock): number =>
  stock.moves < LAST_STRICT_MOVE && isBalanced(drawable(stock), 2) ? 2 : 1;

/** Refuses a typed rack that could not have come out of the bag, as the server does. */
export function checkTyped(stock: Stock, rack: string, how?: 'redraw' | 'irregular'): void {
  const [size, least] = [rackSize(stock.formula), leastOfEach(stock)];
  const [gone, dropped] = [without(rack, stock.unplayed), without(stock.kept, rack)];
  const due = Math.min(size, drawable(stock).length);
  if (rack.length > size) throw badMove('rack_size', { most: `${size}` });
  if (gone) throw badMove('not_in_bag', { tiles: sorted(gone) });
  if (hasJoker(stock.formula) && countOf(rack, BLANK) !== jokerOf(stock).length) {
    throw badMove('one_joker');
  }
  if (how === 'irregular') return;
  if (rack.length < due) throw badMove('short_rack', { due: `${due}` });
  if (dropped && how !== 'redraw') throw badMove('kept_missing', { tiles: dropped });
  if (!isBalanced(rack, least)) throw badMove('unbalanced_rack', { least: `${least}` });
}

function draw(stock: Stock, draws: Draws, redraw: boolean): string {
  for (let afresh = redraw; ; afresh = true) {
    const kept = afresh ? '' : stock.kept;
    let rack = sorted(kept + without(jokerOf(stock), kept));
    const bag = [...without(drawable(stock), rack)];
    while (rack.length < rackSize(stock.formula) && bag.length) {
      rack += bag.splice(draws.below(bag.length), 1)[0];
    }
    if (isBalanced(rack, leastOfEach(stock))) return written(stock, rack, afresh);
  }
}

/** The draw for the next move, and then those that follow if a rack has no move. */
export function* drawsFor(stock: Stock, seed: Uint8Array): Generator<string> {
  if (!isBalanced(drawable(stock), 1)) return;
  const draws = new Draws(seed, `rack/${stock.moves + 1}`);
  for (let tries = 0; tries < MOST_BARREN_DRAWS; tries++) yield draw(stock, draws, tries > 0);
}
