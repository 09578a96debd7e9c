/** What a player at an arbitrated table is told of their own seat. */

import type { Standing, View } from '../wire';
import { tableText } from './text/text';

const seatIn = ({ standings, you }: View): Standing | undefined =>
  you?.table ? standings.find(({ table }) => table === you.table) : undefined;

export function SeatNote({ view }: { view: View }) {
  const { status, move, turns, you, options } = view;
  const moves = seatIn(view)?.moves;
  if (!moves || !you?.table || !options.arbitration || status === 'finished') return null;
  const [words, [first, last]] = [tableText(), moves];
  const isNewcomer = first > 1 && turns.length <= first && move <= first;
  return (
    <p class="aside">
      {words.yourTable(you.table)}{' '}
      {isNewcomer &&
        `${words.joinedLate(first, options.arbitration.late_share)} ${words.onPaperToo}`}{' '}
      {last !== null && words.markedGone(last)}
    </p>
  );
}

export function WarningsLeft({ view }: { view: View }) {
  const [settings, used] = [view.options.arbitration, seatIn(view)?.warnings];
  if (!settings?.penalty || used === undefined) return null;
  const left = Math.max(0, settings.free_warnings - used);
  return <p class="dup-reasons">{tableText().warningsLeft(left, settings.penalty)}</p>;
}
