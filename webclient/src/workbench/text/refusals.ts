import { Refusal } from '../../api/http';
import { language } from '../../i18n/catalogue';
import { explain } from '../../i18n/shell';
import { text, wordFor } from './text';

/** The server speaks English, and knows the exact cause. In French, its kind and line are given. */
export function explainRefusal(error: unknown): string {
  if (!(error instanceof Refusal) || !['bad_file', 'too_large'].includes(error.code))
    return explain(error);
  const { problem = 'limit', line } = error.detail;
  const exact = language.value === 'en' && error.message !== error.code;
  const message = exact ? error.message : (wordFor(text().fileProblems, problem) ?? error.message);
  return line && !/\bline \d/i.test(message) ? `${text().onLine(line)} ${message}` : message;
}
