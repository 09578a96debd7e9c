/** The server's routes for duplicate. */

import { apiUrl, get, post, request, upload } from '@webclient/api/http';
import { cautiously } from './aids/caution';
import type { Finding } from './study/findings';
import { text } from './text/text';
import type { Cue, Formula, Lexicon, Move, NumberedGame } from './wire';

export interface ListedLexicon extends Lexicon {
  words: number;
  open: boolean;
}

export interface SavedGame {
  game_id: string;
  time: number;
  mode: string;
  number: number | null;
  moves: number;
  total: number;
  tops: number;
}

export interface Attempt {
  game_id: string;
  total: number;
  tops: number;
  percent: number;
}

export interface Attempts {
  number: number;
  attempts: number;
  first: Attempt | null;
  best: Attempt;
  rank: number | null;
  of: number;
}

export interface History {
  saved: SavedGame[];
  numbered: Attempts[];
  under_way: { number: number; game_id: string }[];
  /** How many games the player has ever opened. */
  opened: number;
}

export interface CheckedSheet {
  formula: Formula;
  cues: Cue[];
  total: number;
  moves: (Move & { top: number })[];
  findings: Finding[];
}

export interface Problem {
  board: string[];
  rack: string;
  formula: Formula;
  lexicon: string;
  limit: number;
  /** Only the moves that score this. */
  score?: number;
}

export interface Solutions {
  total: number;
  moves: Move[];
}

export const lexiconPath = (name: string): string =>
  `duplicate/lexicons/${encodeURIComponent(name)}`;

export const fetchLexicons = () =>
  get<{ lexicons: ListedLexicon[]; compiling: boolean }>('duplicate/lexicons');

export const fetchWords = async (lexicon: string): Promise<string> =>
  (await request(apiUrl(`${lexiconPath(lexicon)}/words`))).text();

export const fetchNumbered = (lexicon: string, number: number) =>
  cautiously(
    (query) => get<NumberedGame>(`${lexiconPath(lexicon)}/games/${number}`, query),
    text().downloadSpoilsWhy(number),
  );

export const fetchHistory = (lexicon: string) => get<History>('duplicate/history', { lexicon });

export const solve = (problem: Problem) =>
  cautiously((query) => post<Solutions>(`duplicate/solve${apiUrl('', query).search}`, problem));

export const checkSheet = (file: Blob, lexicon: string, formula?: Formula) =>
  cautiously((query) =>
    upload<CheckedSheet>('duplicate/sheets', file, { lexicon, formula, ...query }),
  );
