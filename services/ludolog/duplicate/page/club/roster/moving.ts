/** The arbiter's acts on a seat. Each is whole once it is logged, and the roster only follows. */

import type { ServedGame } from '../../play/servedGame';
import { copyOf } from './copy';
import type { Seat } from './seats';

/** The paper seat's entry stands, and takes from the phone's what it lacks. */
export async function takeOver(game: ServedGame, phone: Seat, paper: Seat): Promise<void> {
  await game.send({ type: 'renumber', table: phone.table, to: paper.table });
  const lacking = (['name', 'category', 'club'] as const).filter((key) => !paper[key]);
  const person = Object.fromEntries(lacking.map((key) => [key, phone[key]]));
  await copyOf(game.gameId).change({ players: [{ seat: paper.seat, ...person }] });
}

export async function remove(game: ServedGame, { seat, table }: Seat): Promise<void> {
  await game.send({ type: 'unseat', table });
  await copyOf(game.gameId).change({ erase: [seat] });
}
