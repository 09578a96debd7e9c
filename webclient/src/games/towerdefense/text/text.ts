import { Refusal } from '../../../api/http';
import { catalogue } from '../../../i18n/catalogue';
import { explain } from '../../../i18n/shell';
import { en } from './en';
import { fr } from './fr';

export const text = catalogue(en, fr);

export function reasonFor(reason = ''): string | undefined {
  const reasons: Record<string, string | undefined> = text().reasons;
  return reasons[reason];
}

export const explainRefusal = (error: unknown): string =>
  (error instanceof Refusal && reasonFor(error.detail.reason)) || explain(error);
