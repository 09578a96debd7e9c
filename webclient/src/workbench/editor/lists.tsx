/** Nodes named in a panel, and lists that may be very long. */

import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n/shell';
import { goToNode, net } from '../desk/desk';
import { shortName } from '../drawing/captions';
import { nameOf } from '../net/net';

const AT_FIRST = 30;

export function NodeName({ id }: { id: string }) {
  const [short, name] = [shortName(net.value, id), nameOf(net.value, id)];
  return (
    <span class="node-name">
      {short !== name && <small>{short} </small>}
      <bdi>{name}</bdi>
    </span>
  );
}

export function NodeLink({ id, note }: { id: string; note?: string | false }) {
  return (
    <button onClick={() => goToNode(id)}>
      <NodeName id={id} /> {note && <b>{note}</b>}
    </button>
  );
}

interface SomeProps<Item> {
  class: string;
  items: Item[];
  children: (item: Item, index: number) => ComponentChildren;
}

export function Some<Item>({ class: style, items, children }: SomeProps<Item>) {
  const [shown, setShown] = useState(AT_FIRST);
  if (!items.length) return null;
  return (
    <ul class={style}>
      {items.slice(0, shown).map((item, n) => (
        <li key={n}>{children(item, n)}</li>
      ))}
      {items.length > shown && (
        <li>
          <button class="more" onClick={() => setShown(shown * 4)}>
            {t().more(items.length - shown)}
          </button>
        </li>
      )}
    </ul>
  );
}
