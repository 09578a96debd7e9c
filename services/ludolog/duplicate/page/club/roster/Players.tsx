import { Field, Form } from '@webclient/ui/Form';
import type { ServedGame } from '../../play/servedGame';
import { addPlayer } from './addPlayer';
import { rosterText } from './text/text';
import { useRoster } from './useRoster';

export function Players({ game }: { game: ServedGame }) {
  const view = game.view.value;
  const { nameOf } = useRoster(game.gameId, view);
  const words = rosterText();
  return (
    <div class="stack">
      <Form
        action={words.add}
        onSubmit={({ name, table }) => addPlayer(game, { name, table: Number(table) })}
      >
        <Field name="name" label={words.name} autocomplete="off" />
        <Field name="table" label={words.table} autocomplete="off" />
      </Form>
      <ul>
        {view.standings.map((it) => (
          <li key={it.seat}>{words.added(nameOf(it), it.table ?? 0)}</li>
        ))}
      </ul>
    </div>
  );
}
