import { Icon } from '../../ui/Icon';
import { net } from '../desk/desk';
import { NodeLink, Some } from '../editor/lists';
import { nameOf } from '../net/net';
import { demonstrate } from '../running/runner';
import { text, wordFor } from '../text/text';
import type { Property, Reason, Result, Verdict } from './result';
import { Sum } from './Sum';

export function explainReason({ code, limit }: Reason): string {
  return wordFor(text().reasons, code)?.(limit ?? 0) ?? '';
}

/** A heading and a sentence. */
function wordsOn(property: Property, { holds, reason, witness }: Verdict): [string, string] {
  const words = text().verdicts[property];
  if (holds === null) return [text().undecided(words.name), reason ? explainReason(reason) : ''];
  const [heading, sentence] = holds ? words.yes : words.no;
  const node = witness?.node ? nameOf(net.value, witness.node) : null;
  return [heading, node && words.about ? words.about(node) : sentence];
}

function Witness({ property, verdict }: { property: Property; verdict: Verdict }) {
  const { witness } = verdict;
  if (!witness) return null;
  const claim = () => wordsOn(property, verdict).join('. ');
  return (
    <button class="button witness" onClick={() => demonstrate({ ...witness, claim })}>
      <Icon name="play" />
      {text().showMe(witness.sequence.length + witness.loop.length)}
    </button>
  );
}

function Culprits({ property, result }: { property: Property; result: Result }) {
  if (property === 'weighted_conservative')
    return result.weights && <Sum counts={result.weights} weighed />;
  const lists: Partial<Record<Property, string[] | null>> = {
    bounded: result.unbounded_places,
    no_dead_transitions: result.dead_transitions,
  };
  return (
    <Some class="chips" items={lists[property] ?? []}>
      {(id) => <NodeLink id={id} />}
    </Some>
  );
}

export function Verdicts({ of, result }: { of: readonly Property[]; result: Result }) {
  return (
    <ul class="verdicts">
      {of.map((property) => {
        const verdict = result.verdicts[property];
        if (!verdict) return null;
        const [heading, sentence] = wordsOn(property, verdict);
        const welcome = verdict.holds === (property !== 'deadlock');
        const tone = verdict.holds === null ? 'question' : welcome ? 'check' : 'close';
        return (
          <li key={property} class={`verdict-${tone}`}>
            <Icon name={tone} />
            <div>
              <p>
                <b>{heading}.</b> {sentence}
              </p>
              <Culprits property={property} result={result} />
              <Witness property={property} verdict={verdict} />
            </div>
          </li>
        );
      })}
    </ul>
  );
}
