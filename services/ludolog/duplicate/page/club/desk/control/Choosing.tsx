/** The word to place: one of the equal tops, or any other that the arbiter types. */

import { useEffect, useRef, useState } from 'preact/hooks';
import { reasonOf, Refusal } from '@webclient/api/http';
import { Problem } from '@webclient/ui/states';
import { LetterField } from '../../../laying/LetterField';
import type { ServedGame } from '../../../play/servedGame';
import { useStocks } from '../../../play/stocks';
import { orRefusal, readEntry } from '../../../rules/notation';
import { lay, wordsFormed } from '../../../rules/position';
import { positionOf } from '../../../rules/stock';
import { TopChooser } from '../../../table/TopChooser';
import type { Move } from '../../../wire';
import { deskText } from '../text/text';
import { useOrders } from './useOrders';

interface ChoosingProps {
  game: ServedGame;
  takesFocus: boolean;
  onPreview: (move: Move | null) => void;
}

export function Choosing({ game, takesFocus, onPreview }: ChoosingProps) {
  const view = game.view.value;
  const { move, choices, unplaced, options, rulings } = view;
  const position = positionOf(useStocks(view)[move - 1], unplaced?.rack ?? '');
  const { run, send, button, error } = useOrders(game);
  const [picked, setPicked] = useState<Move | null>(null);
  const [typed, setTyped] = useState('');
  const [tried, setTried] = useState('');
  const field = useRef<HTMLInputElement>(null);
  const words = deskText();

  const read = orRefusal(() => {
    const { word, coord } = readEntry(typed);
    return lay(position, word, coord);
  });
  const shown = typed ? (read instanceof Refusal ? null : read) : picked;
  useEffect(() => {
    onPreview(shown);
    return () => onPreview(null);
  }, [shown?.word, shown?.coord]);

  async function place(): Promise<void> {
    setTried(typed);
    if (read instanceof Refusal) throw read;
    const top = choices.at(0)?.score ?? 0;
    const why = words.belowTop(read.score, top);
    const question = read.score < top ? { action: words.placeOther, why } : null;
    await send({ type: 'place', move, word: read.word, coord: read.coord }, question);
  }

  const fault = tried === typed ? error : null;
  const isUnknown = fault instanceof Refusal && reasonOf(fault) === 'unknown_word';
  const unknown = isUnknown ? (fault.detail.words ?? '').split(' ') : [];
  async function acceptAndPlace(): Promise<void> {
    const question = { action: words.acceptWord(unknown.join(', ')), why: words.acceptWhy };
    for (const [at, word] of unknown.entries()) {
      await send({ type: 'rule_word', word, valid: true }, at ? null : question);
      if (!game.view.peek().rulings[word]) return;
    }
    await place();
  }

  // The later racks of a sheet or of a numbered game follow from its own words.
  const isFree = ['bag', 'typed'].includes(options.source);
  const formed = picked && isFree && !typed ? wordsFormed(position.board, picked) : [];
  return (
    <div
      class="stack"
      onKeyDown={({ key, target, ctrlKey, metaKey }) => {
        const isOnATop = target instanceof HTMLInputElement && target.type === 'radio';
        if (isOnATop && !ctrlKey && !metaKey && /^[\p{L}(]$/u.test(key)) field.current?.focus();
      }}
    >
      <h2>{words.chooseFor(move)}</h2>
      <TopChooser key={JSON.stringify(rulings)} {...{ game, takesFocus }} onPreview={setPicked} />
      {!choices.length && <p>{words.noTopLeft}</p>}
      {isFree && (
        <form
          class="dup-form"
          onSubmit={(event) => {
            event.preventDefault();
            run(place);
          }}
        >
          <LetterField inputRef={field} label={words.otherWord} value={typed} onChange={setTyped} />
          <button class="button">{words.place}</button>
        </form>
      )}
      <Problem error={fault} />
      <div class="desk-actions">
        {isUnknown && (
          <button class="button" onClick={() => run(acceptAndPlace)}>
            {words.acceptWord(unknown.join(', '))}
          </button>
        )}
        {[...new Set(formed)].map((word) =>
          button(
            words.refuseWord(word),
            { type: 'rule_word', word, valid: false },
            words.refuseWhy,
          ),
        )}
        {button(
          words.takeBackRack,
          { type: 'take_back', move, what: 'rack' },
          words.takeBackRackWhy(move),
        )}
      </div>
    </div>
  );
}
