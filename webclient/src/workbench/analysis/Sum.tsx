import { language } from '../../i18n/catalogue';
import { net, select } from '../desk/desk';
import { shortName } from '../drawing/captions';
import { initialMarking, type Net } from '../net/net';
import { writeSum } from '../net/notation';
import { text } from '../text/text';
import type { Counts } from './result';

export const sumIn = (of: Net, counts: Counts) =>
  writeSum(Object.entries(counts), (id) => shortName(of, id));

/** An invariant, which a click picks out in the drawing. One of places is `weighed`: it has a total. */
export function Sum({ counts, weighed }: { counts: Counts; weighed?: boolean }) {
  const tokens = initialMarking(net.value);
  const terms = Object.entries(counts);
  // A large weight times many tokens is past what a number holds exactly.
  const total = terms.reduce(
    (sum, [id, weight]) => sum + BigInt(weight) * BigInt(tokens.get(id) ?? 0),
    0n,
  );
  return (
    <button class="sum" title={text().pickOut} onClick={() => select(Object.keys(counts))}>
      {sumIn(net.value, counts)}
      {weighed && ` = ${total.toLocaleString(language.value)}`}
    </button>
  );
}
