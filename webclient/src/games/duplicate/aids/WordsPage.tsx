import { LexiconChoice } from '../front/choices';
import { Subpage } from '../front/Subpage';
import { setup } from '../front/setup';
import { text } from '../text/text';
import { Aids } from './Aids';
import { servedDictionary } from './dictionary';

export function WordsPage() {
  const { lexicon } = setup.value;
  return (
    <Subpage title={text().wordTools}>
      <section class="card stack">
        <h2 class="spoken-only">{text().tabs.aids}</h2>
        <LexiconChoice />
        <Aids key={lexicon} dictionary={servedDictionary(lexicon)} lexicon={lexicon} rack="" />
      </section>
    </Subpage>
  );
}
