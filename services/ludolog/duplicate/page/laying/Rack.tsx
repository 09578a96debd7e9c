import { useComputed } from '@preact/signals';
import { Dialog } from '@webclient/ui/Dialog';
import { Tile } from '../board/Tile';
import { ALPHABET, BLANK } from '../rules/tiles';
import { text } from '../text/text';
import type { Draft } from './draft';
import type { Dragging } from './useDrag';
import { tileOfKey } from './useKeys';

interface RackProps {
  draft: Draft;
  dragging: Dragging;
}

function BlankPicker({ draft }: { draft: Draft }) {
  function name({ key }: KeyboardEvent): void {
    const letter = tileOfKey(key);
    if (letter && letter !== BLANK) draft.nameBlank(letter);
  }

  // A dialog lets no key out, so they are caught on their way in.
  return (
    <div style={{ display: 'contents' }} onKeyDownCapture={name}>
      <Dialog title={text().nameBlank} onClose={() => (draft.unnamed.value = null)}>
        <div class="dup-alphabet">
          {[...ALPHABET].map((letter) => (
            <button key={letter} class="button" onClick={() => draft.nameBlank(letter)}>
              {letter}
            </button>
          ))}
        </div>
      </Dialog>
    </div>
  );
}

function Carried({ draft: { position }, dragging }: RackProps) {
  const drag = dragging.drag.value;
  return (
    drag && (
      <div class="dup-carried" style={{ translate: `${drag.x}px ${drag.y}px` }}>
        <Tile letter={position.rack[drag.slot]} tiles={position.tiles} />
      </div>
    )
  );
}

export function Rack({ draft, dragging }: RackProps) {
  const { rack, tiles } = draft.position;
  const carried = useComputed(() => dragging.drag.value?.slot).value;
  const tap = (slot: number) => (draft.isLaid(slot) ? draft.takeBack(slot) : draft.tapSlot(slot));
  const label = (slot: number) => {
    const name = text().tile(rack[slot], tiles.value(rack[slot]));
    return draft.isLaid(slot) ? text().takeBack(name) : name;
  };
  return (
    <>
      <div class="dup-rack" role="group" aria-label={text().rack}>
        {draft.order.value.map((slot) => (
          <button
            key={slot}
            data-slot={slot}
            data-away={draft.isLaid(slot) || slot === carried || undefined}
            aria-label={label(slot)}
            aria-pressed={draft.held.value === slot}
            onPointerDown={(event) => dragging.grab(slot, event)}
            // The keys stay with the board, so that Enter prepares and does not tap again.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => dragging.tap(() => tap(slot))}
          >
            <Tile letter={rack[slot]} tiles={tiles} />
          </button>
        ))}
      </div>
      <Carried draft={draft} dragging={dragging} />
      {draft.unnamed.value && <BlankPicker draft={draft} />}
    </>
  );
}
