import { Refusal } from '../../../api/http';
import { useAnswer, type Answer } from '../../../ui/Await';
import { fetchLexicons, type ListedLexicon } from '../routes';
import type { Language } from '../wire';

export const useLexicons = (): Answer<ListedLexicon[]> =>
  useAnswer(async () => (await fetchLexicons()).lexicons, []);

/** The language of a lexicon, which chooses its tiles. */
export const useLanguage = (name: string): Answer<Language> =>
  useAnswer(async () => {
    const lexicon = (await fetchLexicons()).lexicons.find((each) => each.name === name);
    if (!lexicon) throw new Refusal('not_found');
    return lexicon.language;
  }, [name]);
