import { sendCommand } from '@webclient/api/games';
import type { ServedGame } from '../../play/servedGame';
import type { View } from '../../wire';
import { copyOf } from './copy';
import { isUnused } from './seats';
import type { Person } from './wire';

export interface Newcomer extends Partial<Person> {
  table: number;
}

/**
 * The seats are made first, and named by their serial numbers. `first` is their first move, which is
 * otherwise the one that is open or comes next.
 */
export async function addPlayers(game: ServedGame, people: Newcomer[], first?: number) {
  const copy = copyOf(game.gameId);
  const shown = game.view.peek();
  const named = new Set(copy.roster.peek()?.players.map((it) => it.name && it.seat));
  const unused = shown.standings.filter((it) => !named.has(it.seat ?? 0) && isUnused(shown, it));
  const seats = new Map(unused.map((it) => [it.table, it.seat]));
  const tables = people.map((it) => it.table).filter((table) => !seats.has(table));
  if (tables.length) {
    // Its own answer tells which seats it made, whatever other officials have done since.
    const command = { type: 'seat', tables: tables.sort((a, b) => a - b), ...(first && { first }) };
    const answer = await sendCommand<View>(game.gameId, command);
    game.take(answer);
    const made = answer.view.standings.filter(({ table = 0 }) => tables.includes(table));
    made.forEach((it) => seats.set(it.table, it.seat));
  }
  const players = people.map(({ table, name, category, club }) => ({
    seat: seats.get(table) ?? 0,
    new: true,
    ...{ name, category, club },
  }));
  if (people.some((it) => [it.name, it.category, it.club].some(Boolean)))
    await copy.change({ players });
}

export const addPlayer = (game: ServedGame, newcomer: Newcomer, first?: number): Promise<void> =>
  addPlayers(game, [newcomer], first);
