import { computed } from '@preact/signals';
import { preferences } from '../shell/preferences';

type Language = 'en' | 'fr';

const isSpoken = (code: string): code is Language => code === 'en' || code === 'fr';

export const language = computed<Language>(() => {
  const asked = [preferences.value.language, ...navigator.languages];
  return asked.map((tag) => tag.split('-')[0]).find(isSpoken) ?? 'en';
});

/** The messages of the present language. A component that reads them follows a change of it. */
export function catalogue<Messages>(en: Messages, fr: NoInfer<Messages>): () => Messages {
  return () => ({ en, fr })[language.value];
}
