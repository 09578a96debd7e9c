import { Refusal } from '@webclient/api/http';
import { Select } from '@webclient/ui/choices';
import { Dialog } from '@webclient/ui/Dialog';
import { ask } from '@webclient/ui/Question';
import { Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import { useState } from 'preact/hooks';
import type { ServedGame } from '../../play/servedGame';
import { LAST_TABLE } from '../wire';
import { copyOf } from './copy';
import { askToErase } from './erasing';
import { categoriesOf, NumberField, PersonFields } from './fields';
import { remove, takeOver } from './moving';
import type { Seat } from './seats';
import { rosterText } from './text/text';
import { LAST_MOVE, type Person } from './wire';

interface SeatDialogProps {
  game: ServedGame;
  seat: Seat;
  seats: Seat[];
  isArbiter: boolean;
  onClose: () => void;
}

type Place = Record<'table' | 'first' | 'last', number | null>;

/** Only what has been changed in it is sent, so it undoes nothing of another official's. */
export function SeatDialog({ game, seat, seats, isArbiter, onClose }: SeatDialogProps) {
  const words = rosterText();
  const [person, setPerson] = useState<Partial<Person>>({});
  const [moved, setMoved] = useState<Partial<Place>>({});
  const [paperSeat, setPaperSeat] = useState(0);
  const { run, busy, error } = useAction();
  const place: Place = { table: seat.table, first: seat.moves[0], last: seat.moves[1], ...moved };
  const move = (changes: Partial<Place>) => setMoved((before) => ({ ...before, ...changes }));
  const onPaper = new Map(seats.filter((it) => !it.player_id).map((it) => [it.seat, it]));
  const paper = onPaper.get(paperSeat);

  async function save(): Promise<void> {
    const [table, to, first] = [seat.table, place.table ?? seat.table, place.first ?? 1];
    if (!paper && to !== table && seats.some((it) => it.table === to)) {
      throw new Refusal('wrong_state', '', { reason: 'table_taken', tables: String(to) });
    }
    if (Object.keys(person).length) {
      await copyOf(game.gameId).change({ players: [{ seat: seat.seat, ...person }] });
    }
    // Another tab may have renumbered meanwhile, and the commands go by number.
    if (!game.view.peek().standings.some((it) => it.seat === seat.seat && it.table === table)) {
      throw new Refusal('wrong_state', '', { reason: 'moved_on' });
    }
    if (first !== seat.moves[0] || place.last !== seat.moves[1]) {
      const last = place.last === null ? {} : { last: place.last };
      await game.send({ type: 'attend', table, first, ...last });
    }
    if (paper) await takeOver(game, { ...seat, ...person }, paper);
    else if (to !== table) await game.send({ type: 'renumber', table, to });
    onClose();
  }

  async function askToRemove(): Promise<void> {
    const why = (seat.player_id ? words.removePhoneWhy : words.removeWhy)(seat.shownName);
    if (!(await ask({ action: words.remove, why }))) return;
    const table = game.view.peek().standings.find((it) => it.seat === seat.seat)?.table;
    if (table) await remove(game, { ...seat, table });
    onClose();
  }

  function submit(event: Event): void {
    event.preventDefault();
    run(save);
  }

  return (
    <Dialog title={seat.shownName} onClose={onClose}>
      <form class="stack roomy" onSubmit={submit}>
        {isArbiter && (
          <PersonFields
            person={{ ...seat, ...person }}
            categories={categoriesOf(seats)}
            onChange={(changes) => setPerson((before) => ({ ...before, ...changes }))}
          />
        )}
        <div class="dup-roster-fields">
          {isArbiter && !paper && (
            <NumberField
              label={words.table}
              value={place.table}
              max={LAST_TABLE}
              required
              onChange={(table) => move({ table })}
            />
          )}
          <NumberField
            label={words.firstMove}
            value={place.first}
            max={LAST_MOVE}
            required
            onChange={(first) => move({ first })}
          />
          <NumberField
            label={words.lastMove}
            value={place.last}
            min={(place.first ?? 1) - 1}
            max={LAST_MOVE}
            onChange={(last) => move({ last })}
          />
        </div>
        <p class="aside">{words.attendanceWhy}</p>
        {isArbiter && seat.player_id && onPaper.size > 0 && (
          <Select
            label={words.takesSeatOf}
            value={paper ? paperSeat : 0}
            options={[0, ...onPaper.keys()]}
            describe={(serial) => {
              const it = onPaper.get(serial);
              return it ? `${it.table} · ${it.shownName}` : words.nobody;
            }}
            onChange={setPaperSeat}
          />
        )}
        <Problem error={error} />
        <div class="cluster">
          <button class="button primary" aria-busy={busy}>
            {words.save}
          </button>
          {isArbiter && seat.name && (
            <button
              type="button"
              class="button danger"
              onClick={() => run(async () => (await askToErase(game.gameId, seat)) && onClose())}
            >
              {words.eraseName}
            </button>
          )}
          {isArbiter && (
            <button type="button" class="button danger" onClick={() => run(askToRemove)}>
              {words.remove}
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
