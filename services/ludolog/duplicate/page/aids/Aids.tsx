import { useState } from 'preact/hooks';
import { Refusal } from '@webclient/api/http';
import { Await, useAnswer } from '@webclient/ui/Await';
import { Choice } from '@webclient/ui/choices';
import { Icon } from '@webclient/ui/Icon';
import { Problem } from '@webclient/ui/states';
import { Word } from '../board/Tile';
import { LetterForm } from '../laying/LetterField';
import { SIZE } from '../rules/board';
import { orRefusal, readTiles, readWord } from '../rules/notation';
import { without } from '../rules/tiles';
import { faults, text } from '../text/text';
import { LISTS, type Dictionary, type ListName } from './dictionary';
import { WordPages } from './WordPages';

const AIDS = ['lists', 'anagrams', 'checker'] as const;

interface AidsProps {
  dictionary: Dictionary;
  lexicon: string;
  rack: string;
}

/** Each tile of the rack underlines one letter at most. */
function underlined(word: string, rack: string) {
  return [...word].map((letter, index) =>
    without(rack, word.slice(0, index)).includes(letter) ? <u key={index}>{letter}</u> : letter,
  );
}

function Lists({ dictionary, rack }: AidsProps) {
  const [name, setName] = useState<ListName>('2');
  return (
    <>
      <Choice label={text().whichList} options={LISTS} value={name} onChange={setName} />
      <WordPages
        key={name}
        ask={(offset) => dictionary.list(name, offset)}
        write={(word) => underlined(word, rack)}
      />
    </>
  );
}

function Anagrammer({ dictionary, rack }: AidsProps) {
  const [typed, setTyped] = useState(rack);
  const tiles = typed && orRefusal(() => readTiles(typed, SIZE));
  return (
    <>
      <LetterForm label={text().tilesToMix} action={text().search} start={rack} onSend={setTyped} />
      {tiles instanceof Refusal ? (
        <Problem error={tiles} />
      ) : (
        tiles && (
          <WordPages
            key={tiles}
            ask={(offset) => dictionary.anagrams(tiles, offset)}
            write={(word) => <Word word={word} />}
          />
        )
      )}
    </>
  );
}

function Ruling({ dictionary, lexicon, word }: AidsProps & { word: string }) {
  return (
    <Await answer={useAnswer(() => dictionary.has(word), [word])}>
      {(valid) => (
        <p class={`judgement ${valid ? 'good' : 'bad'}`} role="status">
          <Icon name={valid ? 'check' : 'close'} />
          {valid ? text().valid(word, lexicon) : faults().unknown_word({ words: word, lexicon })}
        </p>
      )}
    </Await>
  );
}

function Checker(props: AidsProps) {
  const [typed, setTyped] = useState('');
  const word = typed && orRefusal(() => readWord(typed).toUpperCase());
  return (
    <>
      <LetterForm label={text().wordToCheck} action={text().check} onSend={setTyped} />
      {word instanceof Refusal ? (
        <Problem error={word} />
      ) : (
        word && <Ruling {...props} word={word} />
      )}
    </>
  );
}

export function Aids(props: AidsProps) {
  const [aid, setAid] = useState<(typeof AIDS)[number]>('lists');
  return (
    <div class="stack dup-aids">
      <Choice
        label={text().tabs.aids}
        options={AIDS}
        describe={(option) => text().aids[option]}
        value={aid}
        onChange={setAid}
      />
      {aid === 'lists' && <Lists {...props} />}
      {aid === 'anagrams' && <Anagrammer key={props.rack} {...props} />}
      {aid === 'checker' && <Checker {...props} />}
    </div>
  );
}
