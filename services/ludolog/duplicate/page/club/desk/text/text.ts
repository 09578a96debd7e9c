import { catalogue } from '@webclient/i18n/catalogue';
import { en } from './en';
import { fr } from './fr';
import * as slipsEn from './slips.en';
import * as slipsFr from './slips.fr';

export const deskText = catalogue(en, fr);

export const slipText = catalogue(slipsEn.en, slipsFr.fr);
