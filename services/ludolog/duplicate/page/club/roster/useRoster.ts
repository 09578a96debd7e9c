import { useNames } from '@webclient/shell/names';
import type { Standing } from '../../wire';
import { clubText } from '../text/text';

type Seat = Pick<Standing, 'player_id' | 'table'>;

export interface Roster {
  /** The evening's name, or nothing. */
  title: string;
  /** The short code that leads to the table. */
  code: string | null;
  nameOf: (seat: Seat) => string;
  categoryOf: (seat: Seat) => string;
}

/** What is known of a table's players outside its log. */
export function useRoster(
  _gameId: string | null,
  table: { standings: Seat[]; invitation: string | null },
): Roster {
  const accountName = useNames(table.standings.flatMap(({ player_id }) => player_id ?? []));
  return {
    title: '',
    code: null,
    nameOf: ({ player_id, table }) =>
      player_id ? accountName(player_id) : clubText().table(table ?? 0),
    categoryOf: () => '',
  };
}
