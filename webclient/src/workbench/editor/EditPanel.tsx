import { useState } from 'preact/hooks';
import { Icon } from '../../ui/Icon';
import { camera, edit, net } from '../desk/desk';
import { complain, tell } from '../desk/notice';
import { nodeNumbered, removeNodes } from '../net/editing';
import { labelOf, MOST_TOKENS, type Kind } from '../net/net';
import { readCount } from '../net/notation';
import { Tables } from '../tables/Tables';
import { text } from '../text/text';
import { addNodeAt, freeSpot } from './actions';

const KINDS: Kind[] = ['place', 'transition'];

function add(kind: Kind): void {
  const spot = freeSpot();
  if (addNodeAt(kind, spot)) camera.follow(spot);
}

function DeleteByNumber() {
  const [kind, setKind] = useState<Kind>('place');
  const [typed, setTyped] = useState('');

  function remove(event: Event): void {
    event.preventDefault();
    const number = typed.trim() ? readCount(typed) : null;
    if (number === null) return complain(text().notACount(typed, MOST_TOKENS));
    const node = nodeNumbered(net.value, kind, number);
    if (!node) return complain(text().noSuchNumber[kind](typed));
    edit((old) => removeNodes(old, [node.id]));
    tell(text().deleted(labelOf(node)));
    setTyped('');
  }

  return (
    <form class="by-number" aria-label={text().deleteByNumber} onSubmit={remove}>
      <select
        aria-label={text().kind}
        value={kind}
        onChange={(event) => setKind(event.currentTarget.value as Kind)}
      >
        {KINDS.map((option) => (
          <option key={option} value={option}>
            {text().kinds[option]}
          </option>
        ))}
      </select>
      <input
        inputMode="numeric"
        required
        aria-label={text().number}
        placeholder={text().number}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button class="button danger">{text().delete}</button>
    </form>
  );
}

export function EditPanel() {
  return (
    <>
      <Tables />
      <section class="stack close" aria-label={text().addAndDelete}>
        <h2>{text().addAndDelete}</h2>
        <div class="pair">
          {KINDS.map((kind) => (
            <button
              key={kind}
              class="button"
              aria-label={text().add[kind]}
              onClick={() => add(kind)}
            >
              <Icon name="plus" />
              {text().kinds[kind]}
            </button>
          ))}
        </div>
        <DeleteByNumber />
      </section>
    </>
  );
}
