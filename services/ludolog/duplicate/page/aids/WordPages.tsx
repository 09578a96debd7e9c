import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { number } from '@webclient/i18n/format';
import { t } from '@webclient/i18n/shell';
import { Await, useAnswer } from '@webclient/ui/Await';
import { Empty } from '@webclient/ui/states';
import { text } from '../text/text';
import { PAGE_SIZE, type WordPage } from './dictionary';

interface WordPagesProps {
  ask: (offset: number) => Promise<WordPage>;
  write: (word: string) => ComponentChildren;
}

function Groups({ words, write }: Pick<WordPagesProps, 'write'> & { words: string[] }) {
  return [...new Set(words.map((word) => word.length))].map((length) => (
    <div key={length}>
      <h3 class="aside">{text().letters(length)}</h3>
      <ul class="dup-words" translate={false}>
        {words
          .filter((word) => word.length === length)
          .map((word) => (
            <li key={word}>{write(word)}</li>
          ))}
      </ul>
    </div>
  ));
}

/** A long list of words, a page at a time. Give it a new `key` for a new list. */
export function WordPages({ ask, write }: WordPagesProps) {
  const [wanted, setWanted] = useState(0);
  const answer = useAnswer(async () => ({ ...(await ask(wanted)), offset: wanted }), [wanted]);
  // The last page stays until the next has come, and so the buttons keep the focus.
  const shown = useRef(answer.got);
  shown.current = answer.got ?? shown.current;

  function turn(label: string, to: number, total: number) {
    const exists = to >= 0 && to < total;
    return (
      <button class="button" aria-disabled={!exists} onClick={() => exists && setWanted(to)}>
        {label}
      </button>
    );
  }

  return (
    <Await answer={{ ...answer, got: shown.current }}>
      {({ total, words, offset }) =>
        total ? (
          <>
            <div class="spread">
              {total > PAGE_SIZE && turn(t().previous, offset - PAGE_SIZE, total)}
              <span class="aside" role="status">
                {total > PAGE_SIZE && `${number(offset + 1)}–${number(offset + words.length)} / `}
                {text().words(total)}
              </span>
              {total > PAGE_SIZE && turn(t().next, offset + PAGE_SIZE, total)}
            </div>
            <Groups words={words} write={write} />
          </>
        ) : (
          <Empty>{text().noWords}</Empty>
        )
      }
    </Await>
  );
}
