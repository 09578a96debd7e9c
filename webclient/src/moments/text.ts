import { catalogue } from '../i18n/catalogue';
import { en } from './en';
import { fr } from './fr';

export const text = catalogue(en, fr);
