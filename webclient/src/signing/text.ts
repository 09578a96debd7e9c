import { catalogue } from '../i18n/catalogue';
import { wordRefusals } from '../i18n/shell';
import { en } from './en';
import { fr } from './fr';
import * as refusalsEn from './refusals.en';
import * as refusalsFr from './refusals.fr';

export const text = catalogue(en, fr);

wordRefusals(refusalsEn.en, refusalsFr.fr);
