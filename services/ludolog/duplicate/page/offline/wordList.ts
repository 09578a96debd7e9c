/** A downloaded lexicon. It is gone through in slices, so that the page never freezes. */

import { PAGE_SIZE, type Dictionary, type ListName, type WordPage } from '../aids/dictionary';
import { BLANK } from '../rules/tiles';

const SLICE = 20_000;

async function inSlices(lines: string[], visit: (line: string) => void): Promise<void> {
  for (let first = 0; first < lines.length; first += SLICE) {
    lines.slice(first, first + SLICE).forEach(visit);
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** The word with blanks for the letters that the rack lacks, if there are enough. */
function spelt(word: string, rack: string): string | null {
  let [left, spelling] = [rack, ''];
  for (const letter of word) {
    const tile = left.includes(letter) ? letter : BLANK;
    if (!left.includes(tile)) return null;
    left = left.replace(tile, '');
    spelling += tile === BLANK ? letter.toLowerCase() : letter;
  }
  return spelling;
}

export class WordList implements Dictionary {
  private constructor(private readonly words: string[]) {}

  /** Each line is how many letters the word shares with the one before, in hex, and the rest. */
  static async read(packed: string): Promise<WordList> {
    const words: string[] = [];
    await inSlices(packed.split('\n'), (line) => {
      if (line) words.push((words.at(-1) ?? '').slice(0, parseInt(line[0], 16)) + line.slice(1));
    });
    return new WordList(words);
  }

  includes(word: string): boolean {
    let [low, high] = [0, this.words.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.words[middle] < word) low = middle + 1;
      else high = middle;
    }
    return this.words[low] === word;
  }

  has(word: string): Promise<boolean> {
    return Promise.resolve(this.includes(word));
  }

  anagrams(rack: string, offset: number): Promise<WordPage> {
    return this.gather(
      (word) => (word.length > rack.length ? null : spelt(word, rack)),
      -1,
      offset,
    );
  }

  list(name: ListName, offset: number): Promise<WordPage> {
    const belongs = (word: string) => word.length === Number(name) || word.includes(name);
    return this.gather((word) => (belongs(word) ? word : null), 1, offset);
  }

  private async gather(pick: (word: string) => string | null, order: 1 | -1, offset: number) {
    const found: string[] = [];
    await inSlices(this.words, (word) => {
      const picked = pick(word);
      if (picked) found.push(picked);
    });
    found.sort((one, other) => order * (one.length - other.length));
    return { total: found.length, words: found.slice(offset, offset + PAGE_SIZE) };
  }
}
