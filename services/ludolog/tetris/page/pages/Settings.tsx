import { useState } from 'preact/hooks';
import { Slider, Toggle } from '@webclient/ui/choices';
import { number } from '@webclient/i18n/format';
import { ask } from '@webclient/ui/Question';
import {
  actionOf,
  ACTIONS,
  bind,
  bindings,
  keyName,
  KEYS_PER_ACTION,
  learnLegend,
  type Action,
} from '../input/bindings';
import { handling, initial } from '../settings';
import { milliseconds } from '../text/figures';
import { text } from '../text/text';

/** On the slider, an instant soft drop lies just past the fastest. */
const INSTANT = 61;

function Handling() {
  const { das, arr, soft_drop, das_cut } = handling.value;
  const frames = (n: number) =>
    n ? text().frames(number(n, n % 1 ? 1 : 0), n, Math.round(milliseconds(n))) : text().instant;
  return (
    <section class="card stack">
      <h2>{text().handling}</h2>
      <Slider
        label={text().das}
        min={1}
        max={30}
        step={0.1}
        value={das}
        reading={frames(das)}
        onChange={(das) => handling.change({ das })}
      />
      <Slider
        label={text().arr}
        min={0}
        max={10}
        step={0.1}
        value={arr}
        reading={frames(arr)}
        onChange={(arr) => handling.change({ arr })}
      />
      <Slider
        label={text().dasCut}
        min={0}
        max={20}
        value={das_cut}
        reading={das_cut ? frames(das_cut) : text().off}
        onChange={(das_cut) => handling.change({ das_cut })}
      />
      <Slider
        label={text().softDropSpeed}
        min={1}
        max={INSTANT}
        value={soft_drop || INSTANT}
        reading={soft_drop ? `×${soft_drop}` : text().instant}
        onChange={(speed) => handling.change({ soft_drop: speed % INSTANT })}
      />
      <Toggle
        label={text().initialRotation}
        value={initial.value.rotation}
        onChange={(rotation) => initial.change({ rotation })}
      />
      <Toggle
        label={text().initialHold}
        value={initial.value.hold}
        onChange={(hold) => initial.change({ hold })}
      />
      <p class="aside">{text().handlingApplies}</p>
      <div>
        <button class="button" onClick={() => [handling, initial].forEach((each) => each.reset())}>
          {text().restoreDefaults}
        </button>
      </div>
    </section>
  );
}

interface KeySlotProps {
  action: Action;
  slot: number;
  onBound: (news: string) => void;
}

function KeySlot({ action, slot, onBound }: KeySlotProps) {
  const [listening, setListening] = useState(false);
  const code = bindings.value[action].at(slot);
  const caption = listening ? text().pressKey : code ? keyName(code) : text().noKey;

  async function take(wanted: string | null): Promise<void> {
    const owner = wanted && actionOf(wanted);
    let news = '';
    if (wanted && owner && owner !== action) {
      const names = [keyName(wanted), text().actions[owner]] as const;
      const question = { action: text().takeKey, why: text().takeKeyWhy(...names) };
      if (bindings.value[owner].length === 1 && !(await ask(question))) return;
      news = text().keyTaken(...names);
    }
    bind(action, slot, wanted);
    onBound(news);
  }

  function capture(event: KeyboardEvent): void {
    if (!listening || event.repeat || event.code === 'Tab') return;
    event.preventDefault();
    setListening(false);
    if (event.code === 'Escape' && action !== 'pause') return;
    learnLegend(event);
    void take(event.code === 'Delete' ? null : event.code);
  }

  return (
    <button
      class={code ? 'button' : 'button unbound'}
      aria-label={`${text().actions[action]}: ${caption}`}
      aria-pressed={listening}
      onClick={(event) => {
        // Safari does not focus a button that is clicked.
        event.currentTarget.focus();
        setListening(!listening);
      }}
      onKeyDown={capture}
      onBlur={() => setListening(false)}
    >
      {caption}
    </button>
  );
}

function Keys() {
  const [news, setNews] = useState('');
  return (
    <section class="card stack full-width">
      <h2>{text().keys}</h2>
      <p class="aside">{text().keysHow}</p>
      <div class="key-list">
        {ACTIONS.map((action) => (
          <div key={action}>
            <span>{text().actions[action]}</span>
            {Array.from({ length: KEYS_PER_ACTION }, (_, slot) => (
              <KeySlot key={slot} action={action} slot={slot} onBound={setNews} />
            ))}
          </div>
        ))}
      </div>
      <div class="cluster">
        <button
          class="button"
          onClick={() => {
            bindings.reset();
            setNews('');
          }}
        >
          {text().restoreDefaults}
        </button>
        <p role="status">{news}</p>
      </div>
    </section>
  );
}

export function Settings() {
  return (
    <>
      <Handling />
      <Keys />
    </>
  );
}
