import { net, selectedNodes } from '../desk/desk';
import { effectOf } from '../net/firing';
import { labelOf, type Place, type Transition } from '../net/net';
import { text } from '../text/text';
import { Grid } from './Grid';

function changeCell(transition: Transition, place: Place, tabIndex: number) {
  const change = effectOf(net.value, transition.id).get(place.id) ?? 0;
  return (
    <input
      readOnly
      aria-label={`${labelOf(transition)}, ${labelOf(place)}`}
      tabIndex={tabIndex}
      value={change ? `${change > 0 ? '+' : '−'}${Math.abs(change)}` : ''}
    />
  );
}

/** The outputs less the inputs. */
export function Incidence() {
  const { places, transitions } = net.value;
  return (
    <Grid
      label={text().incidence}
      rows={transitions}
      columns={places}
      selected={selectedNodes.value}
      wanted={null}
    >
      {changeCell}
    </Grid>
  );
}
