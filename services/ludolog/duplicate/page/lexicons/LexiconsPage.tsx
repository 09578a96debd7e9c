import { useState } from 'preact/hooks';
import { number } from '@webclient/i18n/format';
import { you } from '@webclient/shell/session';
import { Await, useAnswer } from '@webclient/ui/Await';
import { Subpage } from '../front/Subpage';
import { fetchLexicons, type ListedLexicon } from '../routes';
import { AddLexicon } from './AddLexicon';
import './lexicons.css';
import { lexiconsText } from './text/text';

function Shelf({ lexicons }: { lexicons: ListedLexicon[] }) {
  const words = lexiconsText();
  return (
    <table class="dup-table">
      <thead>
        <tr>
          <th>{words.name}</th>
          <th>{words.tiles}</th>
          <th class="figure">{words.words}</th>
        </tr>
      </thead>
      <tbody>
        {lexicons.map(({ name, language, words: count, open }) => (
          <tr key={name}>
            <th scope="row">
              {name} {open && <span class="aside">{words.shipped}</span>}
            </th>
            <td>{words.languages[language]}</td>
            <td class="figure">{number(count)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function WhoCanAdd() {
  const words = lexiconsText();
  return (
    <section class="card stack dup-lexicons">
      <h2>{words.addYours}</h2>
      <p>{words.whoCan}</p>
      <code>ludolog admin moderator {words.yourName}</code>
      <p>{words.thenReload}</p>
    </section>
  );
}

export function LexiconsPage() {
  const [additions, setAdditions] = useState(0);
  const answer = useAnswer(fetchLexicons, [additions]);
  return (
    <Subpage title={lexiconsText().title} narrow>
      <section class="card stack dup-lexicons">
        <p>{lexiconsText().why}</p>
        <Await answer={answer}>{({ lexicons }) => <Shelf lexicons={lexicons} />}</Await>
      </section>
      {you.value?.moderator ? (
        <AddLexicon onAdded={() => setAdditions((count) => count + 1)} />
      ) : (
        <WhoCanAdd />
      )}
    </Subpage>
  );
}
