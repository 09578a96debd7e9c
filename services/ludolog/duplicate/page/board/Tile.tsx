import { BLANK, isBlank, type TileSet } from '../rules/tiles';
import { text } from '../text/text';

export function Tile({ letter, tiles }: { letter: string; tiles: TileSet }) {
  const blank = letter === BLANK || isBlank(letter);
  return (
    <span class="dup-tile" data-blank={blank || undefined} aria-hidden="true">
      <b>{letter.toUpperCase()}</b>
      {!blank && <i data-points={tiles.value(letter)} />}
    </span>
  );
}

/** Tiles to look at, not to play. */
export function ShownRack({ rack, tiles }: { rack: string; tiles: TileSet }) {
  return (
    <div class="dup-rack" role="img" aria-label={`${text().rack} ${[...rack].join(' ')}`}>
      {[...rack].map((letter, slot) => (
        <span key={slot}>
          <Tile letter={letter} tiles={tiles} />
        </span>
      ))}
    </div>
  );
}

/** A word with its blanks ringed, as they are on the board. */
export function Word({ word }: { word: string }) {
  return (
    <span class="dup-word" translate={false}>
      {word.split(/([a-z])/).map((part, index) => (index % 2 ? <em key={index}>{part}</em> : part))}
    </span>
  );
}
