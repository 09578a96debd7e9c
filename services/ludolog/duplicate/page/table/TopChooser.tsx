/** The host's choice of the word that goes on the board. Arrows pick one, and Enter places it. */

import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import { Word } from '../board/Tile';
import { isSame } from '../play/Moves';
import type { ServedGame } from '../play/servedGame';
import { courseOf } from '../play/stocks';
import { tableText } from '../play/text/text';
import type { Move } from '../wire';

interface TopChooserProps {
  game: ServedGame;
  /** Hears of the word that is picked and not yet on the board, and of null when there is none. */
  onPreview?: (move: Move | null) => void;
  /** While the game waits for the choice. False while the host is typing something else. */
  takesFocus?: boolean;
}

function Choices({ game, onPreview, takesFocus = true }: TopChooserProps) {
  const { choices, status, move, turns } = game.view.value;
  const placed = status === 'review' ? turns[move - 1].placed : null;
  const [wanted, setWanted] = useState<Move | null>(placed);
  const picked = choices.find((each) => isSame(each, wanted)) ?? (placed ? null : choices[0]);
  const pending = picked && !isSame(picked, placed) ? picked : null;
  const { run, busy, error } = useAction();
  const [name, form] = [useId(), useRef<HTMLFormElement>(null)];

  useLayoutEffect(() => {
    if (takesFocus && !placed) form.current?.querySelector('input')?.focus({ preventScroll: true });
  }, []);
  useEffect(() => {
    if (!pending) return;
    onPreview?.(pending);
    return () => onPreview?.(null);
  }, [pending?.word, pending?.coord]);

  function place(event: Event): void {
    event.preventDefault();
    if (!pending) return;
    run(() => game.send({ type: 'place', move, word: pending.word, coord: pending.coord }));
  }

  return (
    <form ref={form} class="stack dup-chooser" onSubmit={place}>
      <fieldset>
        <legend class="spoken-only">{tableText().wordToPlace}</legend>
        {choices.map((choice, index) => (
          <label key={choice.coord + choice.word}>
            <input
              type="radio"
              name={name}
              checked={choice === picked}
              onChange={() => setWanted(choice)}
              onKeyDown={(event) => event.key === 'Enter' && !event.repeat && place(event)}
            />
            <span>
              <Word word={choice.word} /> {choice.coord} · <b>{choice.score}</b>{' '}
              <span class="aside">{tableText().keeps(choice.leave)}</span>{' '}
              {!index && choices.length > 1 && <span class="badge">{tableText().suggested}</span>}{' '}
              {isSame(choice, placed) && <span class="badge">{tableText().onTheBoard}</span>}
            </span>
          </label>
        ))}
      </fieldset>
      <button class={`button ${placed ? '' : 'primary'}`} disabled={!pending} aria-busy={busy}>
        {tableText().placeWord}
      </button>
      <Problem error={error} />
    </form>
  );
}

/** Nothing, unless this host has a word to place or to replace just now. */
export function TopChooser(props: TopChooserProps) {
  const view = props.game.view.value;
  return view.choices.length ? <Choices key={courseOf(view)} {...props} /> : null;
}
