export const LISTS = ['2', '3', 'J', 'K', 'Q', 'W', 'X', 'Y', 'Z'] as const;
export const PAGE_SIZE = 200;

export type ListName = (typeof LISTS)[number];

export interface WordPage {
  total: number;
  words: string[];
}

/** A lexicon as the aids use it, on the server or in this browser. */
export interface Dictionary {
  has(word: string): Promise<boolean>;
  /** Longest first, with blanks in lower case. */
  anagrams(rack: string, offset: number): Promise<WordPage>;
  /** Shortest first. */
  list(name: ListName, offset: number): Promise<WordPage>;
}
