import { useState } from 'preact/hooks';
import { parseKey } from '../checkpoint';
import { hex } from '../hashes';
import { text } from '../text';
import { MOST_WITNESSES, type Quorum } from '../witnesses';
import { quorum } from './quorum';

/** The quorum, or what says why this is none. Without a number, all are needed. */
function readQuorum(keys: string, number: string): Quorum | (() => string) {
  const witnesses = keys.split(/[\s,;"']+/).filter(Boolean);
  if (witnesses.length > MOST_WITNESSES) return () => text().manyWitnesses(MOST_WITNESSES);
  const seen = new Set<string>();
  for (const [index, written] of witnesses.entries()) {
    const key = parseKey(written, 'witness');
    if (!key) return () => text().badWitness(index + 1);
    if (seen.has(hex(key.typed))) return () => text().witnessTwice(index + 1);
    seen.add(hex(key.typed));
  }
  if (!witnesses.length) return { witnesses, needed: 1 };
  const needed = number.trim() ? Number(number) : witnesses.length;
  const fits = Number.isInteger(needed) && needed >= 1 && needed <= witnesses.length;
  return fits ? { witnesses, needed } : () => text().badQuorum(witnesses.length);
}

export function QuorumForm() {
  const { witnesses, needed } = quorum.value;
  const [fault, setFault] = useState<{ say: () => string } | null>(null);

  function submit(form: HTMLFormElement): void {
    const fields = new FormData(form);
    const read = readQuorum(fields.get('keys') as string, fields.get('needed') as string);
    setFault(typeof read === 'function' ? { say: read } : null);
    if (typeof read !== 'function') quorum.change(read);
  }

  return (
    <details>
      <summary>
        {witnesses.length ? text().quorumOf(needed, witnesses.length) : text().noQuorum}
      </summary>
      <form
        class="stack quorum"
        onSubmit={(event) => {
          event.preventDefault();
          submit(event.currentTarget);
        }}
      >
        <p class="aside">{text().quorumWhy}</p>
        <label class="field">
          <span>{text().witnessKeys}</span>
          <textarea name="keys" rows={3} spellcheck={false} defaultValue={witnesses.join('\n')} />
        </label>
        <div class="given-row">
          <label class="field">
            <span>{text().needed}</span>
            <input
              name="needed"
              inputMode="numeric"
              placeholder={text().allWitnesses}
              defaultValue={needed < witnesses.length ? `${needed}` : ''}
            />
          </label>
          <button class="button">{text().remember}</button>
        </div>
        {fault && (
          <p class="problem" role="alert">
            {fault.say()}
          </p>
        )}
      </form>
    </details>
  );
}
