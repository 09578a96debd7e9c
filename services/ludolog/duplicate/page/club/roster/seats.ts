/** A table's seats as the desk lists them, and the comparing of their names. */

import type { Standing, View } from '../../wire';
import { LAST_TABLE } from '../wire';
import type { Roster } from './useRoster';
import type { Entry } from './wire';

/** `name` is the roster's, and may be empty. */
export interface Seat extends Entry {
  shownName: string;
  moves: [number, number | null];
  /** It has no name and no slip, so a newcomer may have it. */
  isFree: boolean;
}

/** A seat on paper with no slip in it, which is what an adding that was cut short leaves. */
export function isUnused({ missing }: View, { player_id, table = 0, moves, last }: Standing) {
  const due = missing.slice((moves?.[0] ?? 1) - 1);
  return !player_id && !last?.by && due.every((tables) => tables.includes(table));
}

export function seatsOf(view: View, roster: Roster): Seat[] {
  const seats = view.standings.map((standing): Seat => {
    const { seat = 0, table = 0, player_id, moves = [1, null] } = standing;
    const { name, category, club } = roster.personOf(standing);
    const [shownName, isFree] = [roster.nameOf(standing), !name && isUnused(view, standing)];
    return { seat, table, player_id, name, category, club, shownName, moves, isFree };
  });
  return seats.sort((one, other) => one.table - other.table);
}

/** The move that is open or comes next. */
export const comingMove = ({ turns, status }: View): number =>
  turns.length + (status === 'choosing' ? 2 : 1);

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** The same for "DUPONT Hélène" and "Helene Dupont". */
export const nameKey = (name: string): string => wordsOf(name).sort().join(' ') || name;

/** A number finds its table, and letters find names, categories and clubs. */
export function matches(typed: string, table: number | null, ...texts: string[]): boolean {
  const whole = wordsOf(texts.join(' ')).join(' ');
  return String(table) === typed.trim() || wordsOf(typed).every((word) => whole.includes(word));
}

/** Past the last table it goes on from the first. There are more numbers than players. */
export function freeTable(taken: Set<number | null>, from = 1): number {
  let table = ((from - 1) % LAST_TABLE) + 1;
  for (let tried = 0; taken.has(table) && tried < LAST_TABLE; tried++) {
    table = (table % LAST_TABLE) + 1;
  }
  return table;
}

/** Each player on a phone who has the name of exactly one player on paper, with that seat. */
export function likelyPairs(seats: Seat[]): [Seat, Seat][] {
  const onPaper = new Map<string, Seat[]>();
  for (const seat of seats.filter((it) => it.name && !it.player_id)) {
    onPaper.set(nameKey(seat.name), [...(onPaper.get(nameKey(seat.name)) ?? []), seat]);
  }
  return seats.flatMap((phone): [Seat, Seat][] => {
    const found = phone.player_id ? onPaper.get(nameKey(phone.shownName)) : undefined;
    return found?.length === 1 ? [[phone, found[0]]] : [];
  });
}
