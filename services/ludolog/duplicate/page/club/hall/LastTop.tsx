import { Word } from '../../board/Tile';
import { awaitsSlips } from '../../rules/results';
import { isBlank } from '../../rules/tiles';
import { text } from '../../text/text';
import type { View } from '../../wire';
import type { Roster } from '../roster/useRoster';
import { hallText } from './text/text';

export function LastTop({ view, roster }: { view: View; roster: Roster }) {
  const { turns, standings } = view;
  const turn = turns.at(-1);
  if (!turn) return null;
  const { placed, top, finders = 0 } = turn;
  const blanks = [...placed.word].filter(isBlank).length;
  const words = hallText();
  const soloist = standings.find(({ last }) => last?.solo);
  const found = awaitsSlips(view) ? words.findersSoFar(finders) : text().finders(finders);
  return (
    <section class="dup-wall-top">
      <header>
        <h2>
          {placed.score === top ? words.topOf(turns.length) : words.placedAt(turns.length, top)}
        </h2>
        <span>{placed.coord}</span> <b>{placed.score}</b>
      </header>
      <p style={{ '--letters': placed.word.length + blanks }}>
        <Word word={placed.word} />
      </p>
      <p>
        {soloist ? (
          <>
            <b>{words.solo}</b> <bdi>{roster.nameOf(soloist)}</bdi>
          </>
        ) : (
          found
        )}
      </p>
    </section>
  );
}
