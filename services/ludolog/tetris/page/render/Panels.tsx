/** What stands beside a well that is shown in full. */

import { Key } from '../engine/keys';
import { bindings, keyName } from '../input/bindings';
import { text } from '../text/text';
import { Mosaic, pictureOfPiece } from './Mosaic';
import type { Details } from './readout';
import { GREY, lookOfPiece } from './tiles';

const SWITCHES = [
  ['preview', Key.Preview],
  ['grid', Key.Grid],
] as const;

interface PanelsProps {
  details: Details;
  /** The size of a previewed piece's cells. */
  cell: number;
  /** Given only for one's own board. */
  onKey?: (key: Key) => void;
}

export function Panels({ details, cell, onKey }: PanelsProps) {
  const { classic, hold, switches, next, figures } = details;
  const slot = (piece: number | null, usable = true) => (
    <div class="slot">
      {piece !== null && (
        <Mosaic
          cell={cell}
          picture={pictureOfPiece(piece, usable ? lookOfPiece(piece, classic) : GREY)}
        />
      )}
    </div>
  );

  return (
    <>
      {hold && (
        <div class="panel hold">
          <h3>{text().hold}</h3>
          {slot(hold.piece, hold.usable)}
        </div>
      )}
      {switches && (
        <div class="switches">
          {SWITCHES.map(([name, key]) => (
            <button
              key={name}
              aria-pressed={switches[name]}
              disabled={!onKey}
              onClick={() => onKey?.(key)}
            >
              {text().switches[name]}
              {onKey && bindings.value[name].length > 0 && (
                <kbd class="keyboard-only">{keyName(bindings.value[name][0])}</kbd>
              )}
            </button>
          ))}
        </div>
      )}
      <div class="panel next">
        <h3>{text().next}</h3>
        {next.length ? next.map((piece) => slot(piece)) : <div class="slot unknown">?</div>}
      </div>
      <dl class="board-figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
