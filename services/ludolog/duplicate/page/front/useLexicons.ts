import { Refusal } from '@webclient/api/http';
import { useAnswer, type Answer } from '@webclient/ui/Await';
import { lexiconsAtHand } from '../offline/atHand';
import type { Language, Lexicon } from '../wire';

export const useLexicons = (): Answer<Lexicon[]> => useAnswer(lexiconsAtHand, []);

/** The language of a lexicon, which chooses its tiles. */
export const useLanguage = (name: string): Answer<Language> =>
  useAnswer(async () => {
    const lexicon = (await lexiconsAtHand()).find((each) => each.name === name);
    if (!lexicon) throw new Refusal('not_found', '', { reason: 'lexicon_not_here' });
    return lexicon.language;
  }, [name]);
