import { DeviceStorage } from '../account/DeviceStorage';
import { t } from '../i18n/shell';
import { LANGUAGES, preferences, THEMES } from '../shell/preferences';
import { playSound } from '../shell/sound';
import { Choice, Slider, Toggle } from '../ui/choices';
import { EachGame } from './EachGame';

const SAMPLE = [0.5, 0, 520, 0, 0.02, 0.08, 1];

export function SettingsPage() {
  const { theme, language, volume, muted } = preferences.value;
  return (
    <div class="page">
      <div>
        <h1>{t().settings}</h1>
        <p class="aside">{t().settingsKept}</p>
      </div>
      <div class="columns">
        <section class="card stack">
          <h2>{t().general}</h2>
          <Choice
            label={t().theme}
            options={THEMES}
            describe={(option) => t().themes[option]}
            value={theme}
            onChange={(theme) => preferences.change({ theme })}
          />
          <Choice
            label={t().language}
            options={LANGUAGES}
            describe={(option) => t().languages[option]}
            value={language}
            onChange={(language) => preferences.change({ language })}
          />
          <Slider
            label={t().volume}
            min={0}
            max={100}
            value={volume}
            reading={`${volume} %`}
            onChange={(volume) => {
              preferences.change({ volume });
              playSound(SAMPLE);
            }}
          />
          <Toggle
            label={t().mute}
            value={muted}
            onChange={(muted) => preferences.change({ muted })}
          />
        </section>
        <EachGame part="Settings" />
        <DeviceStorage />
      </div>
    </div>
  );
}
