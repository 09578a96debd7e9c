import { LexiconChoice } from '../front/choices';
import { Subpage } from '../front/Subpage';
import { setup } from '../front/setup';
import { dictionaryAtHand } from '../offline/atHand';
import { text } from '../text/text';
import { Aids } from './Aids';

export function WordsPage() {
  const { lexicon } = setup.value;
  return (
    <Subpage title={text().wordTools}>
      <section class="card stack">
        <h2 class="spoken-only">{text().tabs.aids}</h2>
        <LexiconChoice />
        <Aids key={lexicon} dictionary={dictionaryAtHand(lexicon)} lexicon={lexicon} rack="" />
      </section>
    </Subpage>
  );
}
