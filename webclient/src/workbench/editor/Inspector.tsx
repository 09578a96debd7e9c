/** All about what is selected. During a run it can be read, but not changed. */

import type { ComponentChildren } from 'preact';
import { number } from '../../i18n/format';
import { t } from '../../i18n/shell';
import { IconButton } from '../../ui/Icon';
import { mode, net, select, selectedArc, selectedNodes } from '../desk/desk';
import { changeNode } from '../net/editing';
import {
  arcKey,
  isPlace,
  kindOf,
  LONGEST_NAME,
  nameOf,
  nodesById,
  type Arc,
  type ArcEnds,
  type NetNode,
} from '../net/net';
import { readCount } from '../net/notation';
import { arcsInto, arcsOutOf, weightOf } from '../net/wiring';
import { run } from '../running/runner';
import { text, wordFor } from '../text/text';
import { deleteSelection, duplicateSelection } from './actions';
import { NodeLink, Some } from './lists';
import { NetInput } from './NetInput';
import { readCapacity, readPriority, readTokens, readWeight } from './readings';

export const FIRST_FIELD = 'selection-field';
const LONGEST_PART = 100;

function Card({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <section class="inspector stack close" aria-label={text().selection}>
      <div class="panel-title">
        <h2>{title}</h2>
        {mode.value !== 'run' && !selectedArc.value && (
          <IconButton icon="copy" label={text().duplicate} onClick={duplicateSelection} />
        )}
        {mode.value !== 'run' && (
          <IconButton icon="bin" label={text().deleteSelection} onClick={deleteSelection} />
        )}
        <IconButton icon="close" label={t().close} onClick={() => select([])} />
      </div>
      {children}
    </section>
  );
}

function Labelled({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

function NodeFields({ node }: { node: NetNode }) {
  return (
    <div class="node-fields">
      <Labelled label={t().name}>
        <NetInput
          id={FIRST_FIELD}
          maxLength={LONGEST_NAME}
          value={node.name}
          read={(name) => (old) => changeNode(old, node.id, { name })}
        />
      </Labelled>
      {isPlace(node) && (
        <>
          <Labelled label={text().tokens}>
            <NetInput
              inputMode="numeric"
              value={String(node.tokens)}
              read={(typed) => readTokens(node, typed)}
            />
          </Labelled>
          <Labelled label={text().capacity}>
            <NetInput
              inputMode="numeric"
              placeholder="∞"
              value={String(node.capacity ?? '')}
              read={(typed) => readCapacity(node, typed)}
            />
          </Labelled>
        </>
      )}
      {!isPlace(node) && (
        <Labelled label={text().priority}>
          <NetInput
            inputMode="numeric"
            value={String(node.priority)}
            read={(typed) => readPriority(node, typed)}
          />
        </Labelled>
      )}
      <Labelled label={text().part}>
        <NetInput
          maxLength={LONGEST_PART}
          value={node.part ?? ''}
          read={(typed) => (old) => changeNode(old, node.id, { part: typed.trim() || null })}
        />
      </Labelled>
    </div>
  );
}

function NodeFacts({ node }: { node: NetNode }) {
  const tokens = run.value.marking.get(node.id) ?? 0;
  const fact = isPlace(node)
    ? text().holdsNow(tokens)
    : node.priority > 0 && `${text().priority} ${number(node.priority)}`;
  return (
    <p>
      <bdi>{node.name}</bdi>
      {fact && `${node.name && ' · '}${fact}`}
    </p>
  );
}

function Neighbours({
  title,
  arcs,
  end,
}: {
  title: string;
  arcs: Arc[];
  end: 'source' | 'target';
}) {
  const noteOn = ({ weight, inhibitor }: Arc) =>
    inhibitor ? text().inhibitsFrom(weight) : weight > 1 && `×${number(weight)}`;
  return (
    <div class="neighbours">
      <h3>
        {title} <span class="badge">{number(arcs.length)}</span>
      </h3>
      <Some class="chips" items={arcs}>
        {(arc) => <NodeLink id={arc[end]} note={noteOn(arc)} />}
      </Some>
    </div>
  );
}

function NodeCard({ node }: { node: NetNode }) {
  const basis = !isPlace(node) && node.basis;
  return (
    <Card title={`${text().kinds[kindOf(node)]} ${node.id}`}>
      {mode.value === 'run' ? <NodeFacts node={node} /> : <NodeFields node={node} />}
      <Neighbours title={text().inputs} arcs={arcsInto(net.value, node.id)} end="source" />
      <Neighbours title={text().outputs} arcs={arcsOutOf(net.value, node.id)} end="target" />
      {basis && <p class="aside">{wordFor(text().bases, basis) ?? basis}</p>}
    </Card>
  );
}

function ArcCard({ ends }: { ends: ArcEnds }) {
  const weight = weightOf(net.value, ends);
  const [from, to] = [ends.source, ends.target].map((id) => nameOf(net.value, id));
  // Emptying the field on the way to another number must not delete the arc.
  const read = (typed: string) =>
    readCount(typed) === 0 ? text().noWeight : readWeight(ends, typed);
  return (
    <Card title={`${text().tools[ends.inhibitor ? 'inhibitor' : 'arc']} ${from} → ${to}`}>
      {mode.value === 'run' ? (
        <p>{`${text().weight} ${number(weight)}`}</p>
      ) : (
        <Labelled label={text().weight}>
          <NetInput id={FIRST_FIELD} inputMode="numeric" value={String(weight)} read={read} />
        </Labelled>
      )}
      {ends.inhibitor && <p class="aside">{text().inhibitorRule(to, from, weight)}</p>}
    </Card>
  );
}

export function Inspector() {
  const [ids, arc] = [selectedNodes.value, selectedArc.value];
  if (arc) return <ArcCard key={arcKey(arc)} ends={arc} />;
  if (ids.length > 1) return <Card title={text().nodesSelected(ids.length)} />;
  const node = nodesById(net.value).get(ids[0]);
  return node ? <NodeCard key={node.id} node={node} /> : null;
}
