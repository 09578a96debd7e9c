import { catalogue } from '@webclient/i18n/catalogue';
import { wordRefusals } from '@webclient/i18n/shell';
import { en } from './en';
import { fr } from './fr';
import * as refusalsEn from './refusals.en';
import * as refusalsFr from './refusals.fr';

export const lexiconsText = catalogue(en, fr);

wordRefusals(refusalsEn.en, refusalsFr.fr);
