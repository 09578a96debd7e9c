/** What importing a list would do, and what about it the arbiter must settle first. */

import { LAST_TABLE } from '../wire';
import { freeTable, nameKey, type Seat } from './seats';
import type { Person } from './wire';

export interface Candidate extends Person {
  /** Null takes a free number. */
  table: number | null;
  isPresent: boolean;
  /** The arbiter has said that this is not the other person of that name. */
  isAnother?: boolean;
}

export type Doubt =
  | { kind: 'name_seated'; table: number }
  | { kind: 'table_taken' | 'table_twice'; name: string }
  | { kind: 'name_twice' | 'bad_table' };

export interface Row extends Candidate {
  /** Where this member sits already. */
  seatedAt?: number;
  /** The number that they are to get. */
  goesTo?: number;
  doubt?: Doubt;
}

type Occupant = Pick<Seat, 'table' | 'name' | 'club' | 'shownName' | 'isFree'>;

/** Each seat stands for one line at most. Namesakes are told apart by table, and then by club. */
function markSeated(rows: Row[], seats: Occupant[]): void {
  const unmatched = new Map(seats.filter((it) => it.name).map((it) => [it, nameKey(it.name)]));
  const known = new Set(unmatched.values());
  const keyed = rows.map((row) => ({ row, key: nameKey(row.name) }));
  const alike = keyed.filter(({ row, key }) => known.has(key) && !row.isAnother);
  const tests: ((row: Row, seat: Occupant) => boolean)[] = [
    (row, seat) => row.table === seat.table,
    (row, seat) => nameKey(row.club) === nameKey(seat.club),
    (row, seat) => !row.club || !seat.club,
  ];
  for (const fits of tests) {
    for (const { row, key } of alike.filter((it) => !it.row.seatedAt)) {
      const found = [...unmatched].find(([seat, its]) => its === key && fits(row, seat));
      if (found) unmatched.delete(found[0]);
      row.seatedAt = found?.[0].table;
    }
  }
}

export function plan(candidates: Candidate[], seats: Occupant[]): Row[] {
  const rows: Row[] = candidates.map((it) => ({ ...it }));
  markSeated(rows, seats);
  const coming = rows.filter((row) => row.isPresent && !row.seatedAt);
  const occupants = new Map(seats.filter((it) => !it.isFree).map((it) => [it.table, it.shownName]));
  const seatedNames = new Map(seats.map((it) => [nameKey(it.name), it.table]));
  const [names, tables] = [new Set<string>(), new Map<number | null, string>()];

  function doubtOf({ name, table, isAnother }: Row): Doubt | undefined {
    const seatedAt = seatedNames.get(nameKey(name));
    if (!isAnother && seatedAt) return { kind: 'name_seated', table: seatedAt };
    if (!isAnother && names.has(nameKey(name))) return { kind: 'name_twice' };
    if (table === null) return undefined;
    if (!Number.isInteger(table) || table < 1 || table > LAST_TABLE) return { kind: 'bad_table' };
    const [occupant, earlier] = [occupants.get(table), tables.get(table)];
    if (occupant) return { kind: 'table_taken', name: occupant };
    return earlier ? { kind: 'table_twice', name: earlier } : undefined;
  }

  const taken = new Set([...occupants.keys(), ...coming.map((row) => row.table)]);
  for (const row of coming) {
    row.doubt = doubtOf(row);
    row.goesTo = row.table ?? freeTable(taken);
    taken.add(row.goesTo);
    names.add(nameKey(row.name));
    if (!tables.has(row.table)) tables.set(row.table, row.name);
  }
  return rows;
}
