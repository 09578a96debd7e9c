import { useMemo, useState } from 'preact/hooks';
import { language } from '@webclient/i18n/catalogue';
import { Empty, Waiting } from '@webclient/ui/states';
import type { Mark } from '../../wire';
import { slipText } from '../text/text';
import { actionsOn } from './choices';
import { needsALook } from './marks';
import type { Prompt } from './prompt';
import { Actions, Who, Worth, type NameOf } from './Worth';

interface RowProps {
  prompt: Prompt;
  move: number;
  table: number;
  name: string;
  mark: Mark;
}

function Row({ prompt, move, table, name, mark }: RowProps) {
  const [isOpen, setOpen] = useState(false);
  // Each slip changes one row of what may be 250.
  return useMemo(
    () => (
      <li data-doubtful={needsALook(mark)}>
        <button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Who tables={[table]} nameOf={() => name} /> <Worth mark={mark} />
        </button>
        {isOpen && <Actions actions={actionsOn(prompt, move, table, mark)} />}
      </li>
    ),
    [name, mark, isOpen, language.value],
  );
}

/** The slips of the chosen move, whoever entered them. */
export function SlipList({ prompt, nameOf }: { prompt: Prompt; nameOf: NameOf }) {
  const move = prompt.move.value;
  const isPlaced = move <= prompt.queue.game.view.value.turns.length;
  const slips = isPlaced ? prompt.queue.marks.all(move)?.filter(([, mark]) => mark.by) : [];
  if (!slips) return <Waiting />;
  if (!slips.length) return <Empty>{slipText().noSlips(move)}</Empty>;
  return (
    <ul key={move} class="desk-slips" aria-label={slipText().slipsOf(move)}>
      {slips.map(([table, mark]) => (
        <Row key={table} name={nameOf(table)} {...{ prompt, move, table, mark }} />
      ))}
    </ul>
  );
}
