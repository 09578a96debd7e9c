/** The levels, with their stars, and the briefing for the chosen one. */

import { useEffect, useState } from 'preact/hooks';
import { duration } from '@webclient/i18n/format';
import { Choice } from '@webclient/ui/choices';
import { Icon } from '@webclient/ui/Icon';
import { ITEMS } from '../art/items';
import { Picture } from '../art/Picture';
import { SIGNS } from '../art/tokens';
import { Acquaintance } from '../pages/Help';
import { MapPicture } from '../render/MapPicture';
import { text } from '../text/text';
import { DIFFICULTIES } from '../wire/content';
import { TICK_MS } from '../wire/grid';
import type { Profile } from '../wire/profile';
import { affordableItems, affordableUpgrades } from './means';
import { Door, Sheet, Stars } from './Sheet';
import type { Desk } from './useDesk';

interface ChoosingProps {
  profile: Profile;
  choice: Profile['choice'];
  choose: (change: Partial<Profile['choice']>) => void;
}

function Levels({ profile: { content, stars, unlocked }, choice, choose }: ChoosingProps) {
  return (
    <fieldset class="field td-levels">
      <legend class="spoken-only">{text().level}</legend>
      {content.levels.map(({ id, map }, index) => (
        <label key={id} class="td-option td-level">
          <input
            type="radio"
            name="level"
            checked={choice.level === index + 1}
            disabled={index >= unlocked}
            onChange={() => choose({ level: index + 1 })}
          />
          <MapPicture place={id} map={map} />
          <b class="td-level-number">{index + 1}</b>
          <span class="td-level-name">{text().places[id]}</span>
          {index < unlocked ? (
            <Stars earned={stars[index][DIFFICULTIES.indexOf(choice.difficulty)]} />
          ) : (
            <Picture of={SIGNS.lock} label={text().locked} />
          )}
        </label>
      ))}
    </fieldset>
  );
}

function Briefing({ profile, choice, choose, onStart }: ChoosingProps & { onStart: () => void }) {
  const { id, introduces, ticks } = profile.content.levels[choice.level - 1];
  const { health, coins } = profile.content.difficulties[choice.difficulty];
  return (
    <div class="card td-briefing">
      <div class="stack">
        <div>
          <h3>{text().places[id]}</h3>
          <p class="aside">{text().lastOut(duration(ticks * TICK_MS))}</p>
        </div>
        <Acquaintance enemy={introduces} />
      </div>
      <div>
        <Choice
          label={text().difficulty}
          options={DIFFICULTIES}
          value={choice.difficulty}
          describe={(difficulty) => text().difficulties[difficulty]}
          onChange={(difficulty) => choose({ difficulty })}
        />
        <p class="aside">{text().stakes(health, coins)}</p>
      </div>
      <button class="button primary large" onClick={onStart}>
        <Icon name="play" />
        {text().start}
      </button>
    </div>
  );
}

export function Campaign({ profile, busy, send, fire }: Desk) {
  // A choice shows at once, and gives way to the server's once that has answered.
  const [picked, setPicked] = useState<Profile['choice'] | null>(null);
  useEffect(() => void (busy || setPicked(null)), [busy]);
  const choice = picked ?? profile.choice;

  function choose(change: Partial<Profile['choice']>): void {
    setPicked({ ...choice, ...change });
    send({ type: 'choose', ...choice, ...change });
  }

  /** Another tab may have chosen otherwise, so the level that is shown is named again. */
  function start(): void {
    choose({});
    fire('t24');
  }

  const { doors } = text();
  return (
    <Sheet title={doors.campaign[0]} onBack={() => fire('t17')}>
      <Levels {...{ profile, choice, choose }} />
      <Briefing {...{ profile, choice, choose }} onStart={start} />
      <div class="td-doors">
        <Door
          sign={SIGNS.coin}
          words={doors.shop}
          affordable={affordableItems(profile).length}
          onClick={() => fire('t22')}
        />
        <Door
          sign={ITEMS.railgun}
          words={doors.upgrades}
          affordable={affordableUpgrades(profile)}
          onClick={() => fire('t20')}
        />
      </div>
    </Sheet>
  );
}
