import { catalogue } from '../../i18n/catalogue';
import { analysisEn } from './analysis.en';
import { analysisFr } from './analysis.fr';
import { en } from './en';
import { fr } from './fr';

export const text = catalogue({ ...en, ...analysisEn }, { ...fr, ...analysisFr });

/** For a code from the server or a file, which the catalogue may not know. */
export function wordFor<Words>(words: Record<string, Words>, code: string): Words | undefined {
  return Object.hasOwn(words, code) ? words[code] : undefined;
}
