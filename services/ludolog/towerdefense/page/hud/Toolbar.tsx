import type { ComponentChildren } from 'preact';
import { ITEMS } from '../art/items';
import { Picture } from '../art/Picture';
import { SIGNS } from '../art/tokens';
import type { LiveRound } from '../round/liveRound';
import type { Pilot } from '../round/pilot';
import { text } from '../text/text';
import type { Item } from '../wire/content';
import type { Frame, Round } from '../wire/round';

export const buildable = ({ kit }: Round): Item[] => kit.filter(({ sort }) => sort !== 'weapon');

interface SlotProps {
  label: string;
  shortcut?: string;
  pressed?: boolean;
  look?: string;
  onUse: () => void;
  children: ComponentChildren;
}

function Slot({ label, shortcut, pressed, look = '', onUse, children }: SlotProps) {
  return (
    <button
      class={`td-slot ${look}`}
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      // A second finger makes no click, and the first is on the stick.
      onPointerDown={onUse}
      onClick={({ detail }) => detail === 0 && onUse()}
      // With the focus here, Space would press this again where it should fire.
      onMouseDown={(event) => event.preventDefault()}
    >
      {children}
      {shortcut && <kbd class="keyboard-only">{shortcut}</kbd>}
    </button>
  );
}

function Arms({ round: { kit }, frame, pilot }: { round: Round; frame: Frame; pilot: Pilot }) {
  const { id, magazine, reload } = kit[frame.weapon];
  const several = kit.filter(({ sort }) => sort === 'weapon').length > 1;
  const share = frame.reloading ? 1 - frame.reloading / reload : frame.ammo / magazine;
  const [name] = text().items[id];
  return (
    <div class="td-arms">
      <Slot
        label={several ? text().swapFrom(name) : name}
        shortcut={several ? 'E' : undefined}
        onUse={() => (several ? pilot.equipNext() : pilot.take(null))}
      >
        <Picture of={ITEMS[id]} />
        <small>{name}</small>
      </Slot>
      <Slot
        label={text().reloadAt(frame.ammo, magazine)}
        shortcut="R"
        look={frame.reloading ? 'td-magazine reloading' : 'td-magazine'}
        onUse={() => pilot.reload()}
      >
        <b>{frame.reloading ? '…' : `${frame.ammo}/${magazine}`}</b>
        <span>
          <i style={{ width: `${100 * share}%` }} />
        </span>
      </Slot>
    </div>
  );
}

export function Toolbar({ round, live, pilot }: { round: Round; live: LiveRound; pilot: Pilot }) {
  const frame = live.latest.value ?? round.frame;
  const tool = pilot.tool.value;
  return (
    <>
      <Arms {...{ round, frame, pilot }} />
      <div class="td-tools">
        {buildable(round).map((item, index) => (
          <Slot
            key={item.id}
            label={text().buildFor(text().items[item.id][0], item.cost)}
            shortcut={`${index + 1}`}
            pressed={tool !== 'sell' && tool?.id === item.id}
            look={`for-${item.id} ${frame.scrap < item.cost ? 'dear' : ''}`}
            onUse={() => pilot.take(item)}
          >
            <Picture of={ITEMS[item.id]} />
            <b>{item.cost}</b>
          </Slot>
        ))}
        <Slot
          label={text().sell}
          shortcut="X"
          pressed={tool === 'sell'}
          onUse={() => pilot.take('sell')}
        >
          <Picture of={SIGNS.sell} />
          <small>{text().sell}</small>
        </Slot>
      </div>
    </>
  );
}
