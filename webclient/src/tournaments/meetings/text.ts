import { catalogue } from '../../i18n/catalogue';
import '../text/text';
import { en } from './en';
import { fr } from './fr';

export const text = catalogue(en, fr);

export const nameOf = ({ name }: { name: string }): string => name || text().unnamed;
