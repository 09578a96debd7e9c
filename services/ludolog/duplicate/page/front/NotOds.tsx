import { text } from '../text/text';

/** French players take any French list for the official one. */
export const NotOds = ({ lexicon }: { lexicon: string }) =>
  lexicon === 'fr' ? <p class="aside">{text().notOds}</p> : null;
