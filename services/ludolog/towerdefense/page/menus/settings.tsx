import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Choice, Slider, Toggle } from '@webclient/ui/choices';
import { ask } from '@webclient/ui/Question';
import { HEROES } from '../art/allies';
import { SIGNS } from '../art/tokens';
import { soundAlert, soundShot } from '../render/sounds';
import { text } from '../text/text';
import { KEY_SETS, type Settings, type SettingsPage } from '../wire/profile';
import { Door, Sheet } from './Sheet';
import type { Desk } from './useDesk';

type Switch = Exclude<keyof Settings, 'volume' | 'keys'>;

const SWITCHES: Record<SettingsPage, Switch[]> = {
  sound: ['shots', 'alerts'],
  video: ['shake', 'particles', 'ranges', 'net'],
  input: ['assist', 'left_handed'],
};

export function SettingsMenu({ profile, fire }: Desk) {
  const { doors } = text();
  return (
    <Sheet title={doors.settings[0]} narrow onBack={() => fire('t28')}>
      <Door sign={SIGNS.sound} words={doors.sound} onClick={() => fire('t29')} />
      <Door sign={SIGNS.screen} words={doors.video} onClick={() => fire('t31')} />
      <Door sign={HEROES[profile.colour ?? 0][0]} words={doors.input} onClick={() => fire('t33')} />
    </Sheet>
  );
}

/** An edit shows at once. Those made while one is on its way, as by a slider, go together. */
function useEdits({ profile, busy, send }: Desk) {
  const [edits, setEdits] = useState<Partial<Settings>>({});
  const unsent = useRef<Partial<Settings> | null>(null);
  useLayoutEffect(() => void (busy || unsent.current || setEdits({})), [busy]);
  const settings = { ...(profile.draft ?? profile.settings), ...edits };

  function edit(change: Partial<Settings>): void {
    setEdits({ ...edits, ...change });
    unsent.current = { ...unsent.current, ...change };
    send(() => {
      const batch = unsent.current;
      unsent.current = null;
      return batch && { type: 'change', settings: batch };
    });
    if ('volume' in change || change.shots) soundShot('pistol', { ...settings, ...change });
    if (change.alerts) soundAlert('bonus', { ...settings, ...change });
  }

  return { settings, edit };
}

export function SettingsForm(desk: Desk) {
  const { profile, fire } = desk;
  const { settings, edit } = useEdits(desk);
  const page = profile.page ?? 'sound';
  const unsaved = profile.screen === 'unsaved';

  async function back(): Promise<void> {
    if (!unsaved) fire('t30', 't32', 't34');
    else if (await ask({ action: text().discard, why: text().discardWhy })) fire('t39');
  }

  return (
    <Sheet title={text().doors[page][0]} narrow onBack={() => void back()}>
      <div class="card stack">
        {page === 'sound' && (
          <Slider
            label={text().volume}
            value={settings.volume}
            min={0}
            max={100}
            reading={text().percent(settings.volume)}
            onChange={(volume) => edit({ volume })}
          />
        )}
        {page === 'input' && (
          <Choice
            label={text().walkingKeys}
            options={KEY_SETS}
            value={settings.keys}
            describe={(keys) => text().keySets[keys]}
            onChange={(keys) => edit({ keys })}
          />
        )}
        {SWITCHES[page].map((name) => (
          <Toggle
            key={name}
            label={text().switches[name]}
            value={settings[name]}
            onChange={(value) => edit({ [name]: value })}
          />
        ))}
      </div>
      {/* It keeps its room, so that the form above does not move when it appears. */}
      <div class="card spread" style={{ visibility: unsaved ? 'visible' : 'hidden' }}>
        <p role="status">{text().unsaved}</p>
        <div class="cluster">
          <button class="button primary" onClick={() => fire('t38')}>
            {text().save}
          </button>
          <button class="button" onClick={() => fire('t39')}>
            {text().discard}
          </button>
        </div>
      </div>
    </Sheet>
  );
}
