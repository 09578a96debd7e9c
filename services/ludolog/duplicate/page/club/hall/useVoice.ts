import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { language } from '@webclient/i18n/catalogue';
import { preferences } from '@webclient/shell/preferences';
import { stored } from '@webclient/shell/stored';
import { useOneTab } from '@webclient/shell/useOneTab';
import { useListener } from '@webclient/ui/useListener';
import { hallText } from './text/text';

export const VOICE_KEY = 'V';
const RATE = 0.9;

const choice = stored('duplicate.voice', 1, { on: v.fallback(v.boolean(), false) });

export interface Voice {
  /** It is `asleep` when it is wanted, but the browser waits for a click or a key. */
  state: 'missing' | 'off' | 'asleep' | 'on';
  /** Whether the browser could not say the last sentence, as when it has no voice installed. */
  hasFailed: boolean;
  toggle: () => void;
  /** An `urgent` announcement cuts short whatever is still being said. */
  say: (sentences: string[], urgent?: boolean) => void;
}

/** Of a table's projectors in one browser, only the latest speaks. */
export function useVoice(gameId: string): Voice {
  const synthesis = window.speechSynthesis as SpeechSynthesis | undefined;
  const activation = navigator.userActivation as UserActivation | undefined;
  const [isAwake, setAwake] = useState(!!activation?.hasBeenActive);
  const [hasFailed, setFailed] = useState(false);
  const { displaced, reclaim } = useOneTab(`voice.${gameId}`);
  const isWanted = choice.value.on && !preferences.value.muted && !displaced;

  // One utterance for each sentence, since some browsers break off a long one.
  function utter(sentence: string): void {
    const utterance = new SpeechSynthesisUtterance(sentence);
    const region = navigator.languages.find((tag) => tag.startsWith(`${language.value}-`));
    utterance.lang = region ?? language.value;
    utterance.rate = RATE;
    utterance.onstart = () => {
      setAwake(true);
      setFailed(false);
    };
    utterance.onerror = ({ error }) => {
      if (error === 'not-allowed') setAwake(false);
      else if (error !== 'canceled' && error !== 'interrupted') setFailed(true);
    };
    synthesis?.speak(utterance);
  }

  function toggle(): void {
    const on = !(isWanted && isAwake);
    choice.change({ on });
    if (!on) return;
    preferences.change({ muted: false });
    reclaim();
    // Safari lets a page speak only once it has done so in answer to a gesture.
    utter(hallText().said.voiceOn);
  }

  function say(sentences: string[], urgent = false): void {
    if (!synthesis || !isWanted) return;
    if (urgent) synthesis.cancel();
    sentences.forEach(utter);
  }

  useEffect(() => (isWanted ? () => synthesis?.cancel() : undefined), [isWanted]);
  useListener('click', () => setAwake(true));
  useListener('keydown', ({ key, ctrlKey, metaKey, altKey, repeat }) => {
    if (ctrlKey || metaKey || altKey || repeat) return;
    if (synthesis && key.toUpperCase() === VOICE_KEY) toggle();
    setAwake(true);
  });

  const state = !synthesis ? 'missing' : !isWanted ? 'off' : isAwake ? 'on' : 'asleep';
  return { state, hasFailed, toggle, say };
}
