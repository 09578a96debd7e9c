import { catalogue } from '@webclient/i18n/catalogue';
import { en } from './en';
import { fr } from './fr';

export const resultsText = catalogue(en, fr);
