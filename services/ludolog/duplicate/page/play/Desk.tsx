/** What a player has in front of them while they think. */

import { useEffect, useRef } from 'preact/hooks';
import { Refusal } from '@webclient/api/http';
import { explain } from '@webclient/i18n/shell';
import { playSound } from '@webclient/shell/sound';
import { Icon, IconButton } from '@webclient/ui/Icon';
import { Problem } from '@webclient/ui/states';
import { Word } from '../board/Tile';
import { steered } from '../laying/cursor';
import type { Draft } from '../laying/draft';
import { LetterField } from '../laying/LetterField';
import { Rack } from '../laying/Rack';
import type { Dragging } from '../laying/useDrag';
import { tileOfKey, useKeys } from '../laying/useKeys';
import { bonus } from '../rules/tiles';
import { text } from '../text/text';
import type { Own } from '../wire';
import type { Sitting } from './sitting';
import { CLACK } from './sounds';
import { useAnswering } from './useAnswering';

function Reading({ draft, you }: { draft: Draft; you: Own | null }) {
  const reading = draft.slip.value ?? draft.reading.value;
  if (reading instanceof Refusal) return <span class="aside">{explain(reading)}</span>;
  if (reading) {
    return (
      <span>
        <Word word={reading.word} /> {reading.coord} · <b>{text().points(reading.score)}</b>{' '}
        {bonus(draft.letters.value.size) > 0 && <span class="badge">{text().bingo}</span>}
      </span>
    );
  }
  const { tried, prepared } = you ?? {};
  const outdone = tried && (tried.word !== prepared?.word || tried.coord !== prepared.coord);
  return <span class="aside">{outdone ? text().notBetter(tried) : text().howToLay}</span>;
}

interface DeskProps {
  sitting: Sitting;
  draft: Draft;
  dragging: Dragging;
}

export function Desk({ sitting, draft, dragging }: DeskProps) {
  const { you, draw, target } = sitting.view.value;
  const prepared = you?.prepared;
  const { busy, error, prepare, validate } = useAnswering(sitting, draft);
  const entry = useRef<HTMLInputElement>(null);
  const laid = draft.placings.value.length;
  useEffect(() => {
    if (laid) playSound(CLACK, laid);
  }, [laid]);

  const submit = ({ ctrlKey, metaKey }: KeyboardEvent) =>
    ctrlKey || metaKey ? validate() : prepare();

  useKeys((event) => {
    const [tile, cursor] = [tileOfKey(event.key), steered(draft.cursor.value, event.key)];
    if (!draft.cursor.value && (tile || /^\d$/.test(event.key))) {
      entry.current?.focus();
      return false;
    }
    if (tile) draft.type(tile);
    else if (cursor) draft.point(cursor);
    else if (event.key === 'Backspace') draft.takeBackLast();
    else if (event.key === 'Escape') draft.clear();
    else if (event.key === 'Enter') submit(event);
    else return false;
    return true;
  });

  return (
    <section class="dup-desk" aria-label={text().yourMove}>
      <div class="dup-reading" role="status">
        {error ? <Problem error={error} /> : <Reading draft={draft} you={you} />}
        {target !== null && <b class="badge dup-target">{text().targetIs(target)}</b>}
      </div>
      <Rack draft={draft} dragging={dragging} />
      <div class="dup-actions">
        <IconButton
          icon="shuffle"
          label={text().shuffle}
          onClick={() => draft.arrange(Math.random)}
        />
        <IconButton icon="undo" label={text().recall} onClick={() => draft.clear()} />
        <button class="button" aria-busy={busy} onClick={prepare}>
          {text().prepare}
        </button>
        <button class="button primary" aria-busy={busy} onClick={validate}>
          {text().validate}
        </button>
      </div>
      <div class="dup-entry">
        <LetterField
          bare
          inputRef={entry}
          label={text().entry}
          placeholder={text().entryExample}
          value={draft.entry.value}
          onChange={(typed) => draft.enter(typed)}
          onKeyDown={(event) => {
            if (event.key === 'Enter') submit(event);
            if (event.key === 'Escape') draft.clear();
          }}
        />
        {prepared && (
          <button class="button dup-prepared" onClick={() => draft.show(prepared)}>
            <Icon name="check" />
            <span class="spoken-only">{text().prepared}</span>
            <Word word={prepared.word} /> {prepared.coord} <b>{prepared.score}</b>
          </button>
        )}
      </div>
      <div class="spread aside">
        <span>
          {text().draw} <span class="dup-word">{draw}</span>
        </span>
        <button class="dup-link" onClick={() => draft.arrange((tile) => tile.charCodeAt(0))}>
          {text().sort}
        </button>
      </div>
    </section>
  );
}
