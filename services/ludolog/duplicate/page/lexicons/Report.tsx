import type { AddedLexicon } from './api';
import { lexiconsText } from './text/text';

/** What was added, and what was left out of the file. */
export function Report({ added }: { added: AddedLexicon }) {
  const words = lexiconsText();
  const { lexicon, dropped, definitions, first_definition: first } = added;
  return (
    <div class="stack" role="status">
      <p class="strong">{words.added(lexicon)}</p>
      {(dropped.length > 0 || first) && (
        <ul class="dup-notes">
          {dropped.map(({ cause, count, examples }) => (
            <li key={cause}>
              {words.dropped(words.causes[cause], count)} {examples.map(words.example).join(', ')}
              {count > examples.length && ', …'}
            </li>
          ))}
          {first && <li>{words.definitions(definitions, words.example(first))}</li>}
        </ul>
      )}
    </div>
  );
}
