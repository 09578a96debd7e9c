/** What can be done with a drawn reachability graph. */

import { net } from '../desk/desk';
import { shortName } from '../drawing/captions';
import { download } from '../files/download';
import { hasVector } from '../net/notation';
import { text } from '../text/text';
import { asVectors } from './analyst';

const MARGIN = 12;
/** Black on white whatever the page's theme, since the picture is for a report. */
const PRINT_STYLE = `
text { font: 12px sans-serif; text-anchor: middle; dominant-baseline: central }
rect { fill: white; stroke: black }
.line { fill: none; stroke: black }
.weight { paint-order: stroke; stroke: white; stroke-width: 6 }
.initial rect, .dead rect { stroke-width: 2.5 }`;

function downloadGraph(): void {
  const drawn = document.querySelector<SVGGElement>('.graph .viewport > svg > g');
  if (!drawn) return;
  const { x, y, width, height } = drawn.getBBox();
  const box = [x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN].join(' ');
  const shapes = [...drawn.children].map((shape) => new XMLSerializer().serializeToString(shape));
  // XML has no way to write most control characters, and a name may hold them.
  const body = `<style>${PRINT_STYLE}</style>${shapes.join('').replace(/\p{Cc}/gu, ' ')}`;
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${body}</svg>\n`;
  download(picture, `${net.value.name} ${text().graph}`, 'svg');
}

function VectorSwitch() {
  const order = net.value.places.map(({ id }) => shortName(net.value, id)).join(', ');
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={asVectors.value}
        onChange={(event) => (asVectors.value = event.currentTarget.checked)}
      />
      {text().asVectors}
      <span class="aside">({order})</span>
    </label>
  );
}

export function GraphBar() {
  return (
    <div class="toolbar graph-bar">
      {hasVector(net.value) && <VectorSwitch />}
      <button class="button" onClick={downloadGraph}>
        {text().downloadGraph}
      </button>
    </div>
  );
}
