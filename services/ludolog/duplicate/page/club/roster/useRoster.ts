import { useNames } from '@webclient/shell/names';
import { useEffect, useMemo } from 'preact/hooks';
import type { Standing, View } from '../../wire';
import { clubText } from '../text/text';
import { copyOf } from './copy';
import type { Person } from './wire';

type Seat = Pick<Standing, 'player_id' | 'table' | 'seat'>;

interface Table extends Partial<Pick<View, 'options' | 'host' | 'status'>> {
  standings: Seat[];
  invitation: string | null;
}

export interface Roster {
  /** False until the server has answered. */
  isLoaded: boolean;
  /** The evening's name, or nothing. */
  title: string;
  /** The short code that leads to the table. */
  code: string | null;
  /** The roster's name, or else the account's, or else the table's number. */
  nameOf: (seat: Seat) => string;
  categoryOf: (seat: Seat) => string;
  /** Only what the roster holds, which may be nothing. */
  personOf: (seat: Seat) => Person;
}

const NOBODY: Person = { name: '', category: '', club: '' };

/** What is known of a table's players outside its log. With no id, that is only their accounts. */
export function useRoster(gameId: string | null, table: Table): Roster {
  const { standings, invitation, options, host, status } = table;
  const accounts = standings.flatMap(({ player_id }) => player_id ?? []);
  const accountName = useNames(accounts);
  const copy = gameId && options?.table !== false && host !== null ? copyOf(gameId) : null;
  const hasNames = options?.arbitration !== null;
  const newest = Math.max(0, ...standings.map((it) => (it.player_id ? 0 : (it.seat ?? 0))));

  useEffect(() => copy?.use(), [copy]);
  useEffect(
    () => copy?.expectNews({ invitation, hasNames, phones: accounts.length }),
    [copy, invitation, hasNames, newest],
  );

  const stored = copy?.roster.value;
  const people = useMemo(() => new Map(stored?.players.map((it) => [it.seat, it])), [stored]);
  // Numbers come from the standings that are shown, and never from the roster, which may be older.
  const seats = useMemo(() => new Map(standings.map((it) => [it.table, it.seat])), [standings]);
  const personOf = ({ seat, table }: Seat) => people.get(seat ?? seats.get(table) ?? 0) ?? NOBODY;
  return {
    isLoaded: !copy || !!stored,
    title: stored?.title ?? '',
    code: status === 'finished' ? null : (stored?.code ?? null),
    nameOf: (seat) =>
      personOf(seat).name ||
      (seat.player_id ? accountName(seat.player_id) : clubText().table(seat.table ?? 0)),
    categoryOf: (seat) => personOf(seat).category,
    personOf,
  };
}
