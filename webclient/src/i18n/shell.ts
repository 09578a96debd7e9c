import { Refusal } from '../api/http';
import { catalogue, language } from './catalogue';
import { en } from './en';
import { fr } from './fr';

export const t = catalogue(en, fr);

/** These come with a message that names the exact limit or cause. */
const DETAILED = ['invalid', 'bad_name', 'bad_password', 'wrong_state', 'too_frequent'];

export function explain(error: unknown): string {
  if (!(error instanceof Refusal)) return t().pageFailed;
  const translations: Record<string, string | undefined> = t().refusals;
  if (language.value === 'en' && DETAILED.includes(error.code)) return error.message;
  return translations[error.code] ?? error.message;
}
