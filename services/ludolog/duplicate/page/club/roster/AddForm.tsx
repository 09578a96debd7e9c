import { signal, type Signal } from '@preact/signals';
import { explain } from '@webclient/i18n/shell';
import { useRef, useState } from 'preact/hooks';
import type { ServedGame } from '../../play/servedGame';
import { LAST_TABLE } from '../wire';
import { addPlayer } from './addPlayer';
import { categoriesOf, NumberField, TextField } from './fields';
import { comingMove, freeTable, nameKey, type Seat } from './seats';
import { rosterText } from './text/text';
import { LAST_MOVE, MOST_PLAYERS } from './wire';

interface Typed {
  name: string;
  category: string;
  /** Undefined while the number that is offered stands. */
  table?: number | null;
  first: number | null;
}

interface Sent extends Typed {
  table: number;
  error?: unknown;
}

/** Those under way and those that failed, which outlast a look at another panel. */
const unsettled = new WeakMap<ServedGame, Signal<Sent[]>>();

function unsettledOf(game: ServedGame): Signal<Sent[]> {
  const sent = unsettled.get(game) ?? signal([]);
  unsettled.set(game, sent);
  return sent;
}

/** It is ready for the next name at once. Players are sent in turn, and one that fails is kept. */
export function AddForm({ game, seats }: { game: ServedGame; seats: Seat[] }) {
  const words = rosterText();
  const form = useRef<HTMLFormElement>(null);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const [typed, setTyped] = useState<Typed>({ name: '', category: '', first: null });
  const kept = unsettledOf(game);
  const sent = kept.value;
  const setSent = (change: (all: Sent[]) => Sent[]) => void (kept.value = change(kept.peek()));
  const [latest, setLatest] = useState<Sent | null>(null);
  const [objection, setObjection] = useState<{ text: string; canInsist?: boolean } | null>(null);

  const underWay = sent.filter((it) => !it.error);
  const occupants = [
    ...seats.filter((it) => !it.isFree).map(({ table, shownName }) => ({ table, name: shownName })),
    ...underWay,
  ];
  const taken = new Set([...seats, ...underWay].map((it) => it.table));
  const offered = freeTable(taken, latest?.table);
  const coming = comingMove(game.view.value);

  function type(changes: Partial<Typed>): void {
    setTyped((before) => ({ ...before, ...changes }));
    setObjection(null);
  }

  function objectionTo({ name, table }: Sent) {
    const occupant = occupants.find((it) => it.table === table);
    if (occupant) return { text: words.sitsAt(occupant.name, table) };
    if (!taken.has(table) && taken.size >= MOST_PLAYERS) return { text: words.full(MOST_PLAYERS) };
    const namesake = occupants.find((it) => nameKey(it.name) === nameKey(name));
    if (!namesake || objection?.canInsist) return null;
    return {
      text: `${words.sitsAt(namesake.name, namesake.table)} ${words.insist}`,
      canInsist: true,
    };
  }

  function send(player: Sent): void {
    const settle = (...failed: Sent[]) =>
      setSent((all) => [...all.filter((it) => it !== player), ...failed]);
    setSent((all) => [...all, player]);
    setLatest(player);
    queue.current = queue.current
      .then(() => addPlayer(game, player, player.first ?? undefined))
      .then(
        () => settle(),
        (error: unknown) => {
          settle({ ...player, error });
          setLatest((shown) => (shown === player ? null : shown));
        },
      );
  }

  function submit(event: Event): void {
    event.preventDefault();
    const player = { ...typed, name: typed.name.trim(), table: typed.table ?? offered };
    if (!player.name) return;
    const found = objectionTo(player);
    setObjection(found);
    if (found) return;
    send(player);
    setTyped({ name: '', category: '', first: typed.first });
    form.current?.querySelector('input')?.focus();
  }

  function takeUp(failed: Sent): void {
    const { name, category, table, first } = failed;
    setSent((all) => all.filter((it) => it !== failed));
    type({ name, category, table, first });
    form.current?.querySelector('input')?.focus();
  }

  return (
    <form ref={form} class="dup-roster-add" aria-label={words.addPlayer} onSubmit={submit}>
      <div class="dup-roster-fields">
        <TextField label={words.name} value={typed.name} onChange={(name) => type({ name })} />
        <NumberField
          label={words.table}
          value={typed.table === undefined ? offered : typed.table}
          placeholder={String(offered)}
          max={LAST_TABLE}
          onChange={(table) => type({ table })}
        />
      </div>
      <div class="dup-roster-fields">
        <TextField
          label={words.category}
          value={typed.category}
          suggestions={categoriesOf(seats)}
          onChange={(category) => type({ category })}
        />
        {coming > 1 && (
          <NumberField
            label={words.firstMove}
            value={typed.first}
            placeholder={String(coming)}
            max={LAST_MOVE}
            onChange={(first) => type({ first })}
          />
        )}
        <button class="button primary">{words.add}</button>
      </div>
      {objection && (
        <p class="problem" role="alert">
          {objection.text}
        </p>
      )}
      {sent.map(
        (it) =>
          !!it.error && (
            <p key={it} class="problem spread" role="alert">
              {words.notAdded(it.name)} {explain(it.error)}
              <button type="button" class="button" onClick={() => takeUp(it)}>
                {words.takeUp}
              </button>
            </p>
          ),
      )}
      <p class="aside" role="status">
        {underWay.length ? words.adding : latest && words.added(latest.name, latest.table)}
      </p>
    </form>
  );
}
