import { Refusal } from '../api/http';
import { catalogue } from './catalogue';
import { en } from './en';
import { fr } from './fr';
import * as refusalsEn from './refusals.en';
import * as refusalsFr from './refusals.fr';

export const t = catalogue(en, fr);

/** The `detail` of a refusal. */
export type Facts = Record<string, string>;
type Sentences = Record<string, string | ((facts: Facts) => string) | undefined>;

const known: (() => Sentences)[] = [];

/** Adds the sentences of a pair of files `refusals.en.ts` and `refusals.fr.ts`. */
export function wordRefusals<Own extends Sentences>(english: Own, french: NoInfer<Own>): void {
  known.push(catalogue(english, french));
}

wordRefusals(refusalsEn.en, refusalsFr.fr);

/** The server's own message is for programs and logs, so it is never shown. */
export function explain(error: unknown): string {
  if (!(error instanceof Refusal)) return t().pageFailed;
  const {
    code,
    detail: { reason = code },
  } = error;
  // Two games may use one reason, with different codes.
  const sentence = [`${code}/${reason}`, reason, code, 'internal']
    .flatMap((key) => known.map((sentences) => sentences()[key]))
    .find(Boolean);
  return typeof sentence === 'function' ? sentence(error.detail as Facts) : (sentence ?? '');
}
