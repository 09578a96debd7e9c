/** What the visitor holds against a file: a key, a receipt and names. */

import { useState } from 'preact/hooks';
import { IconButton } from '../../ui/Icon';
import { parseKey } from '../checkpoint';
import { tidyKey } from '../companions';
import { text } from '../text';
import { givenKey, givenNames, givenReceipt } from './heldFile';

function KeyForm() {
  const [fault, setFault] = useState<'badKey' | 'witnessKey' | null>(null);

  function submit(form: HTMLFormElement): void {
    const key = tidyKey(new FormData(form).get('key') as string);
    if (!parseKey(key, 'server'))
      return setFault(parseKey(key, 'witness') ? 'witnessKey' : 'badKey');
    setFault(null);
    givenKey.value = key;
    form.reset();
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      <div class="given-row">
        <label class="field">
          <span>{text().serverKey}</span>
          <input name="key" spellcheck={false} autocomplete="off" aria-invalid={!!fault} />
        </label>
        <button class="button">{text().trustKey}</button>
      </div>
      {fault && (
        <p class="problem" role="alert">
          {text()[fault]}
        </p>
      )}
    </form>
  );
}

export function Given() {
  const held = [
    ['key', givenKey.value, () => (givenKey.value = '')],
    ['receipt', givenReceipt.value?.name, () => (givenReceipt.value = null)],
    ['names', givenNames.value?.name, () => (givenNames.value = null)],
  ] as const;
  return (
    <>
      <KeyForm />
      <div class="given" aria-live="polite">
        {held
          .filter(([, name]) => name)
          .map(([sort, name, forget]) => (
            <p key={sort}>
              <span>
                <b>{text().given[sort]}</b> <bdi>{name}</bdi>
              </span>
              <IconButton icon="close" label={text().forget[sort]} onClick={forget} />
            </p>
          ))}
      </div>
    </>
  );
}
