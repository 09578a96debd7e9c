/** The net as tables: what each transition takes and gives, the initial marking, and priorities. */

import { signal, useComputed } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { IconButton } from '../../ui/Icon';
import { net, part, selectedArc, selectedNodes } from '../desk/desk';
import { NetInput } from '../editor/NetInput';
import { readInputs, readPriority, readTokens, readWeight } from '../editor/readings';
import { labelOf, type Net, type Place, type Transition } from '../net/net';
import { writeInputCell } from '../net/notation';
import { partOf } from '../net/parts';
import { arcsInto, arcsOutOf, weightOf } from '../net/wiring';
import { text } from '../text/text';
import { Grid } from './Grid';

const ONE_ROW = [null];
const TABLES = ['inputs', 'outputs', 'marking', 'priorities'] as const;

export const wideTables = signal(false);

/** Where a table shows the selection: at a node's first arc there, if it has any. */
function cellOf(shown: Net, selected: readonly string[], table: (typeof TABLES)[number]) {
  if (!selected.length) return null;
  const [id] = selected;
  const ofPlace = shown.places.some((place) => place.id === id);
  const arc = ((table === 'outputs') === ofPlace ? arcsInto : arcsOutOf)(shown, id).at(0);
  const ids = new Set(selected.length > 1 || !arc ? selected : [arc.source, arc.target]);
  const indexIn = (nodes: { id: string }[]) => nodes.findIndex((node) => ids.has(node.id));
  if (table === 'priorities') return { row: 0, column: indexIn(shown.transitions) };
  return { row: indexIn(shown.transitions), column: indexIn(shown.places) };
}

function inputCell(transition: Transition, place: Place, tabIndex: number) {
  const weigh = (inhibitor: boolean) =>
    weightOf(net.value, { source: place.id, target: transition.id, inhibitor });
  return (
    <NetInput
      aria-label={text().arcFromTo(labelOf(place), labelOf(transition))}
      tabIndex={tabIndex}
      value={writeInputCell({ weight: weigh(false), inhibitor: weigh(true) })}
      read={(typed) => readInputs(place.id, transition.id, typed)}
    />
  );
}

function outputCell(transition: Transition, place: Place, tabIndex: number) {
  const ends = { source: transition.id, target: place.id, inhibitor: false };
  return (
    <NetInput
      aria-label={text().arcFromTo(labelOf(transition), labelOf(place))}
      inputMode="numeric"
      tabIndex={tabIndex}
      value={String(weightOf(net.value, ends) || '')}
      read={(typed) => readWeight(ends, typed)}
    />
  );
}

function markingCell(_: null, place: Place, tabIndex: number) {
  return (
    <NetInput
      aria-label={text().tokensIn(labelOf(place))}
      inputMode="numeric"
      tabIndex={tabIndex}
      value={String(place.tokens || '')}
      read={(typed) => readTokens(place, typed)}
    />
  );
}

function priorityCell(_: null, transition: Transition, tabIndex: number) {
  return (
    <NetInput
      aria-label={text().priorityOf(labelOf(transition))}
      inputMode="numeric"
      tabIndex={tabIndex}
      value={String(transition.priority || '')}
      read={(typed) => readPriority(transition, typed)}
    />
  );
}

export function Tables() {
  const shown = useComputed(() => partOf(net.value, part.value)).value;
  const arc = selectedArc.value;
  const selected = arc ? [arc.source, arc.target] : selectedNodes.value;
  const wanted = useMemo(
    () => TABLES.map((name) => cellOf(shown, selected, name)),
    [selected.join('\n')],
  );
  if (!shown.places.length) return <p class="aside">{text().noTables}</p>;
  const common = { columns: shown.places, selected };
  return (
    <section class="stack close" aria-label={text().tables}>
      <div class="panel-title">
        <h2>
          {text().inputs} <small>{text().inputsHint}</small>
        </h2>
        <IconButton
          icon="widen"
          label={text().widen}
          pressed={wideTables.value}
          onClick={() => (wideTables.value = !wideTables.value)}
        />
      </div>
      <Grid label={text().inputs} rows={shown.transitions} wanted={wanted[0]} {...common}>
        {inputCell}
      </Grid>
      <h2>
        {text().outputs} <small>{text().outputsHint}</small>
      </h2>
      <Grid label={text().outputs} rows={shown.transitions} wanted={wanted[1]} {...common}>
        {outputCell}
      </Grid>
      <h2>
        {text().marking} <small>{text().markingHint}</small>
      </h2>
      <Grid label={text().marking} rows={ONE_ROW} symbol="M₀" wanted={wanted[2]} {...common}>
        {markingCell}
      </Grid>
      {shown.transitions.length > 0 && (
        <>
          <h2>
            {text().priorities} <small>{text().prioritiesHint}</small>
          </h2>
          <Grid
            label={text().priorities}
            rows={ONE_ROW}
            symbol="π"
            columns={shown.transitions}
            selected={selected}
            wanted={wanted[3]}
          >
            {priorityCell}
          </Grid>
        </>
      )}
    </section>
  );
}
