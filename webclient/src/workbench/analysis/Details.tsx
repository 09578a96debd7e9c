/** The longer findings, each folded away. */

import type { ComponentChildren } from 'preact';
import { number } from '../../i18n/format';
import { net } from '../desk/desk';
import { NodeLink, Some } from '../editor/lists';
import { demonstrate } from '../running/runner';
import { Incidence } from '../tables/Incidence';
import { text } from '../text/text';
import { pathsIn, type Graph, type Invariants, type Result } from './result';
import { Sum, sumIn } from './Sum';
import { explainReason } from './Verdicts';

export function goToState(graph: Graph, state: number): void {
  const claim = () => text().wayTo(`M${state} = ${sumIn(net.value, graph.markings[state])}`);
  demonstrate({ sequence: pathsIn(graph).get(state) ?? [], claim });
}

function Fold(props: { title: string; count?: number; children: ComponentChildren }) {
  return (
    <details class="fold">
      <summary>
        {props.title}{' '}
        {props.count !== undefined && <span class="badge">{number(props.count)}</span>}
      </summary>
      <div class="stack close">{props.children}</div>
    </details>
  );
}

function Bounds({ result }: { result: Result }) {
  const unbounded = new Set(result.unbounded_places);
  const bounds = new Map(Object.entries(result.bounds));
  const boundOf = (id: string) => {
    const bound = bounds.get(id) ?? null;
    return bound === null ? (unbounded.has(id) ? '∞' : '?') : `≤ ${number(bound)}`;
  };
  return (
    <Fold title={text().bounds}>
      <Some class="chips" items={net.value.places}>
        {({ id }) => <NodeLink id={id} note={boundOf(id)} />}
      </Some>
    </Fold>
  );
}

function InvariantList({ kind, found }: { kind: 'place' | 'transition'; found: Invariants }) {
  const [title, meaning] = text().invariants[kind];
  return (
    <Fold title={title} count={found.vectors?.length}>
      <p class="aside">
        {found.reason ? `${text().undecided(title)}. ${explainReason(found.reason)}` : meaning}
      </p>
      <p class="aside">{text().onlyNonNegative}</p>
      {found.vectors?.length === 0 && <p>{text().noInvariants}</p>}
      <Some class="sums" items={found.vectors ?? []}>
        {(counts) => <Sum counts={counts} weighed={kind === 'place'} />}
      </Some>
    </Fold>
  );
}

function Markings({ graph }: { graph: Graph }) {
  return (
    <Fold title={text().reachableMarkings} count={graph.markings.length}>
      <Some class="sums" items={graph.markings}>
        {(counts, state) => (
          <button class="sum" title={text().goThere} onClick={() => goToState(graph, state)}>
            <b>M{state}</b> = {sumIn(net.value, counts)}
          </button>
        )}
      </Some>
    </Fold>
  );
}

export function Details({ result }: { result: Result }) {
  return (
    <div>
      <Bounds result={result} />
      <InvariantList kind="place" found={result.place_invariants} />
      <InvariantList kind="transition" found={result.transition_invariants} />
      <Fold title={text().incidence}>
        <p class="aside">{text().incidenceMeaning}</p>
        <Incidence />
      </Fold>
      {result.graph && <Markings graph={result.graph} />}
    </div>
  );
}
