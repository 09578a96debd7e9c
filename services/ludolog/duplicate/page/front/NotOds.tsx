import { page } from '../addresses';
import { lexiconsText } from '../lexicons/text/text';
import { text } from '../text/text';

/** French players take any French list for the official one. */
export function NotOds({ lexicon }: { lexicon: string }) {
  if (lexicon !== 'fr') return null;
  return (
    <p class="aside">
      {text().notOds} <a href={page.lexicons}>{lexiconsText().addYours}</a>
    </p>
  );
}
