/** Sorts an export's frames into its header, its leaderboards, its leaves and its games. */

import { decode } from '@msgpack/msgpack';
import { sha256 } from '@noble/hashes/sha2.js';
import { frames, MAGIC } from '../api/exportFile';
import { Discrepancy, insist } from './check';
import { hex } from './hashes';
import { attempt, type Report } from './report';

const MOST_BOARDS = 200;

export interface Header {
  checkpoint: string;
  key: string;
  whole: boolean;
  consistency?: { size: number; proof: Uint8Array[] } | null;
  cosigned?: { checkpoint: string; proof: Uint8Array[] }[];
}

/** A leaderboard as the server showed it, once it had counted so many games and rulings. */
export interface ShownBoard {
  board: string;
  kind: string;
  games: number;
  rulings?: number;
  total: number;
  entries: [player: string, score: number, game: string][];
}

export interface Leaf {
  index: number;
  leaf: string;
  proof: Uint8Array[] | null;
  /** The game that follows it in the file. */
  game?: { id: string; records: Uint8Array[]; promised: number };
}

export interface Contents {
  header: Header | null;
  boards: ShownBoard[];
  leaves: Leaf[];
}

function take(contents: Contents, tag: string, payload: Uint8Array): void {
  const last = contents.leaves.at(-1);
  if (tag === 'H' && !contents.header) contents.header = decode(payload) as Header;
  else if (!contents.header) throw new Discrepancy('form');
  else if (tag === 'L') {
    const { index, leaf, proof } = decode(payload) as Leaf;
    contents.leaves.push({ index, leaf: String(leaf), proof });
  } else if (tag === 'G' && last && !last.game) {
    const { game, records } = decode(payload) as { game: string; records: number };
    last.game = { id: String(game), promised: records, records: [] };
  } else if (tag === 'R' && last?.game) last.game.records.push(payload);
  else if (tag === 'B' && !last && contents.boards.length < MOST_BOARDS) {
    const shown = decode(payload) as ShownBoard;
    contents.boards.push({ ...shown, board: String(shown.board) });
  } else throw new Discrepancy('form');
}

/** Yields how many bytes it has read. Returns null if the file is too broken to read on. */
export function* readContents(
  file: Uint8Array,
  report: Report,
): Generator<number, Contents | null> {
  const contents: Contents = { header: null, boards: [], leaves: [] };
  const digest = sha256.create().update(MAGIC);
  for (const { tag, payload, start, end, intact } of frames(file)) {
    const game = tag === 'R' ? contents.leaves.at(-1)?.game : undefined;
    if (intact && tag === 'E') {
      attempt(report, {}, () => insist('closing', hex(digest.digest()), hex(payload)));
      attempt(report, {}, () => insist('length', end, file.length));
      break;
    }
    const taken = attempt(report, { game: game?.id, record: game?.records.length }, () => {
      if (!intact) throw new Discrepancy('frame');
      take(contents, tag, payload);
    });
    if (!taken) return null;
    digest.update(file.subarray(start, end));
    yield end;
  }
  return contents;
}
