/** The notes on a sheet, in the reader's language. */

import type { Facts } from '@webclient/i18n/shell';
import type { en } from './text/en';
import { studyText } from './text/text';

export interface Finding {
  line: number;
  reason: keyof typeof en.notes;
  facts: Facts;
}

export const sentenceOf = ({ line, reason, facts }: Finding): string =>
  studyText().atLine(line, studyText().notes[reason](facts));
