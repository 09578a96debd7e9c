import { catalogue } from '../i18n/catalogue';
import { en } from './en';
import { fr } from './fr';

/** What every game with seats says of its rooms and results. */
export const roomText = catalogue(en, fr);
