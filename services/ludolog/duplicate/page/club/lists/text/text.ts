import { catalogue } from '@webclient/i18n/catalogue';
import { type Facts, wordRefusals } from '@webclient/i18n/shell';
import { en } from './en';
import { fr } from './fr';
import * as refusalsEn from './refusals.en';
import * as refusalsFr from './refusals.fr';

export interface ListNote {
  line: number;
  reason: keyof typeof en.notes;
  facts: Facts;
}

const listText = catalogue(en, fr);

export function listNote({ line, reason, facts }: ListNote): string {
  const words = listText();
  return words.onLine(line, words.notes[reason](facts));
}

wordRefusals(refusalsEn.en, refusalsFr.fr);
