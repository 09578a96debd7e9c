/** From the welcome to the choice of a way to play. */

import { useState } from 'preact/hooks';
import { COLOURS, CORE, HEROES } from '../art/allies';
import { ENEMIES } from '../art/enemies';
import { ITEMS } from '../art/items';
import { Picture } from '../art/Picture';
import { BONUSES } from '../art/tokens';
import { text } from '../text/text';
import { Door, Sheet } from './Sheet';
import type { Desk } from './useDesk';

export function Welcome({ profile, fire }: Desk) {
  return (
    <Sheet title={text().welcome} poster={profile.colour ?? 0}>
      <p class="td-lead">{text().story}</p>
      <button class="button primary large td-onward" onClick={() => fire('t1')}>
        {text().enter}
      </button>
    </Sheet>
  );
}

export function Registration({ send }: Desk) {
  const [colour, setColour] = useState(0);
  return (
    <Sheet title={text().registration} poster={colour}>
      <fieldset class="field td-colours">
        <legend class="td-lead">{text().pickColour}</legend>
        {COLOURS.map((_, option) => (
          <label key={option} class="td-option">
            <input
              type="radio"
              name="colour"
              checked={option === colour}
              onChange={() => setColour(option)}
            />
            <Picture of={HEROES[option][0]} />
            {text().colours[option]}
          </label>
        ))}
      </fieldset>
      <button
        class="button primary large td-onward"
        onClick={() => send({ type: 'register', colour })}
      >
        {text().register}
      </button>
    </Sheet>
  );
}

export function MainMenu({ profile, fire }: Desk) {
  return (
    <Sheet title={text().mainMenu} poster={profile.colour ?? 0}>
      <div class="td-doors">
        <Door sign={ITEMS.gun} words={text().doors.play} primary onClick={() => fire('t14')} />
        <Door sign={BONUSES.scrap} words={text().doors.settings} onClick={() => fire('t27')} />
      </div>
    </Sheet>
  );
}

export function PlayMenu({ profile, fire }: Desk) {
  const { doors } = text();
  return (
    <Sheet title={doors.play[0]} poster={profile.colour ?? 0} onBack={() => fire('t15')}>
      <div class="td-doors">
        <Door sign={ENEMIES.grunt[0]} words={doors.campaign} primary onClick={() => fire('t16')} />
        <Door sign={CORE} words={doors.hold} onClick={() => fire('t18')} />
      </div>
    </Sheet>
  );
}
