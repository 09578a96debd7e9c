import { useEffect, useState } from 'preact/hooks';
import { IconButton } from '../../ui/Icon';
import { goToNode, history, mode, net, part, redoEdit, undoEdit, viewPart } from '../desk/desk';
import { complain } from '../desk/notice';
import { nodesOf, type NetNode } from '../net/net';
import { partsOf } from '../net/parts';
import { Controls } from '../running/Controls';
import { text } from '../text/text';
import { layingOut, layOutNet } from './actions';
import { takeTool, tool, TOOLS, type Tool } from './tools';

const MOST_SUGGESTIONS = 20;
const SEEN_AT_A_GLANCE = 30;

function Tools() {
  const { past, future } = history.value;
  useEffect(() => () => takeTool('pointer'), []);
  return (
    <div class="tools" role="group" aria-label={text().toolbar}>
      {(Object.keys(TOOLS) as Tool[]).map((name) => (
        <IconButton
          key={name}
          icon={name}
          label={`${text().tools[name]} (${TOOLS[name].toUpperCase()})`}
          pressed={tool.value === name}
          onClick={() => takeTool(name)}
        />
      ))}
      <hr />
      <IconButton icon="undo" label={text().undo} disabled={!past.length} onClick={undoEdit} />
      <IconButton icon="redo" label={text().redo} disabled={!future.length} onClick={redoEdit} />
      <IconButton
        icon={layingOut.value ? 'waiting' : 'layout'}
        label={text().layOut}
        disabled={layingOut.value || !nodesOf(net.value).length}
        onClick={() => void layOutNet()}
      />
    </div>
  );
}

function Parts() {
  const parts = partsOf(net.value);
  if (!parts.length) return null;
  return (
    <select
      aria-label={text().partShown}
      value={part.value ?? ''}
      onChange={(event) => viewPart(event.currentTarget.value || null)}
    >
      <option value="">{text().wholeNet}</option>
      {parts.map((name) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </select>
  );
}

const entryOf = ({ id, name }: NetNode) => `${id} ${name}`.trim();

function matching(typed: string): NetNode[] {
  const wanted = typed.trim().toLowerCase();
  const found = nodesOf(net.value).filter((node) => entryOf(node).toLowerCase().includes(wanted));
  const isExact = (node: NetNode) =>
    [node.id, node.name, entryOf(node)].some((words) => words.toLowerCase() === wanted);
  return [...new Set([...found.filter(isExact), ...found])].slice(0, MOST_SUGGESTIONS);
}

/** It is also how the keyboard selects a node. */
function Finder() {
  const [typed, setTyped] = useState('');

  function find(wanted: string): void {
    if (!wanted.trim()) return;
    const best = matching(wanted).at(0);
    if (best) goToNode(best.id);
    else complain(text().notFound(wanted));
  }

  return (
    <>
      <input
        type="search"
        list="found-nodes"
        aria-label={text().find}
        placeholder={text().find}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={(event) => find(event.currentTarget.value)}
      />
      <datalist id="found-nodes">
        {typed && matching(typed).map((node) => <option key={node.id} value={entryOf(node)} />)}
      </datalist>
    </>
  );
}

export function Toolbar() {
  const isSmall = nodesOf(net.value).length <= SEEN_AT_A_GLANCE && !partsOf(net.value).length;
  return (
    <div class="toolbar">
      {mode.value === 'run' ? <Controls /> : <Tools />}
      <div class={isSmall ? 'finders spare' : 'finders'}>
        <Parts />
        <Finder />
      </div>
    </div>
  );
}
