import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { number } from '../../../i18n/format';
import { t } from '../../../i18n/shell';
import { Await, useAnswer } from '../../../ui/Await';
import { Empty } from '../../../ui/states';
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
  const [offset, setOffset] = useState(0);
  const answer = useAnswer(() => ask(offset), [offset]);
  const turn = (label: string, to: number, total: number) => (
    <button class="button" disabled={to < 0 || to >= total} onClick={() => setOffset(to)}>
      {label}
    </button>
  );
  return (
    <Await answer={answer}>
      {({ total, words }) =>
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
