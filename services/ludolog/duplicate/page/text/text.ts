import { catalogue } from '@webclient/i18n/catalogue';
import { wordRefusals } from '@webclient/i18n/shell';
import '../club/text/text';
import '../study/text/text';
import { en } from './en';
import { fr } from './fr';
import * as refusalsEn from './refusals.en';
import * as refusalsFr from './refusals.fr';

export const text = catalogue(en, fr);

/** For a page that says the same with no refusal at hand. */
export const faults = catalogue(refusalsEn.en, refusalsFr.fr);

wordRefusals(refusalsEn.en, refusalsFr.fr);
