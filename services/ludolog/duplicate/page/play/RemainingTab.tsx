import { Tile } from '../board/Tile';
import { PastResults } from '../front/PastResults';
import { useHistory } from '../front/useHistory';
import { ALPHABET, BLANK, countOf, EITHER, TILES, VOWELS, without } from '../rules/tiles';
import { text } from '../text/text';
import type { View } from '../wire';

/** `out` are the tiles that are neither in the bag nor on the board. */
export function Bag({ view, out }: { view: View; out: string }) {
  const bag = without(view.unplayed, out);
  const tiles = TILES[view.lexicon.language];
  const [vowels, either] = [countOf(bag, VOWELS), countOf(bag, EITHER)];
  return (
    <>
      <p>{text().inBag(bag.length, vowels, bag.length - vowels - either, either)}</p>
      <ul class="dup-bag">
        {[...ALPHABET, BLANK].map((letter) => (
          <li key={letter} data-gone={!bag.includes(letter)}>
            <span class="spoken-only">{letter}</span>
            <Tile letter={letter} tiles={tiles} />
            <span>{countOf(bag, letter)}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

export function RemainingTab({ view }: { view: View }) {
  const history = useHistory(view.lexicon.name).got?.value;
  return (
    <div class="stack">
      <Bag view={view} out={view.rack ?? view.unplaced?.rack ?? ''} />
      {history && history.numbered.length > 0 && (
        <>
          <h3>{text().pastResults}</h3>
          <PastResults numbered={history.numbered} />
        </>
      )}
    </div>
  );
}
