/** What an export's leaves say: which games it holds, the rulings on them, and the players' keys. */

import { kindOf } from '../api/ids';
import { Discrepancy, insist } from './check';
import type { Leaf } from './contents';
import { attempt, type FiledGame, type Report } from './report';
import { parseRestoration } from './restoration';

const GAME_LEAF = /^(opened|reached|ended) ([a-z][a-z0-9]{0,15}-[a-z2-7]{16}) /;
const RULING = /^(voided|unranked) ([a-z][a-z0-9]{0,15}-[a-z2-7]{16}) \d+$/;
const KEY_LEAF = /^(key|withdrawn) ([a-z2-7]{16}) \d+ ([0-9a-f]{64})$/;

export interface SealedGame extends FiledGame {
  opened: string;
  /** Of a log that never ends: how far it had got before. */
  earlier: string[];
}

/** The game that a leaf is about, if any. */
export const gameOf = (leaf: string): string | undefined =>
  (GAME_LEAF.exec(leaf) ?? RULING.exec(leaf))?.[2];

export class Sealing {
  readonly games = new Map<string, SealedGame>();
  /** What the leaderboards take, in their order: the ends of games, and rulings. */
  readonly outcomes: { game: string; isRuling: boolean }[] = [];
  readonly restoredAt: number[] = [];
  /** The index of the leaf that entered each `PLAYER KEY`. */
  private readonly keys = new Map<string, number>();
  private readonly open = new Map<string, string>();
  private readonly reached = new Map<string, string[]>();
  private readonly closed = new Set<string>();
  private readonly rulings = new Map<string, FiledGame['ruling']>();
  /** Games that ran on from a backup, whose seeds may be known, and that are still ranked. */
  private readonly exposed = new Set<string>();
  private readonly lastEnded = new Map<string, number>();

  constructor(leaves: Leaf[], report: Report) {
    for (const leaf of leaves) attempt(report, { game: gameOf(leaf.leaf) }, () => this.take(leaf));
    // A part holds no game that is still running.
    for (const game of this.open.keys()) {
      if (report.whole && !this.reached.has(game)) report.unended.push(game);
      else report.findings.push({ game, what: 'missing' });
    }
    report.struck = new Set(this.rulings.keys());
    for (const game of this.games.values()) game.ruling = this.rulings.get(game.id);
  }

  hasKeyBefore(index: number, player: string, key: string): boolean {
    return (this.keys.get(`${player} ${key}`) ?? Infinity) < index;
  }

  private take(proven: Leaf): void {
    const { index, leaf, game } = proven;
    const [, word, id, key] =
      GAME_LEAF.exec(leaf) ?? RULING.exec(leaf) ?? KEY_LEAF.exec(leaf) ?? [];
    const restoration = parseRestoration(leaf);
    if (word === 'ended' || word === 'reached') return this.takeProgress(id, proven);
    if (game || !(word || restoration)) throw new Discrepancy('form', undefined, leaf);
    if (restoration) {
      this.restoredAt.push(restoration.time);
      for (const each of this.open.keys()) if (!this.reached.has(each)) this.exposed.add(each);
    } else if (word === 'opened') {
      if (this.open.has(id) || this.closed.has(id)) throw new Discrepancy('sealing');
      this.open.set(id, leaf);
    } else if (word === 'voided' || word === 'unranked') this.takeRuling(id, word);
    else if (word === 'key' && !this.keys.has(`${id} ${key}`)) this.keys.set(`${id} ${key}`, index);
  }

  private takeRuling(game: string, ruling: FiledGame['ruling']): void {
    this.rulings.set(game, ruling);
    this.exposed.delete(game);
    this.outcomes.push({ game, isRuling: true });
    const isInPlace = ruling === 'voided' ? this.closed.has(game) : this.open.has(game);
    if (!isInPlace) throw new Discrepancy('ruling');
  }

  /** A log that never ends comes after its last leaf. */
  private takeProgress(id: string, { index, leaf, proof, game }: Leaf): void {
    const [opened, ends] = [this.open.get(id), leaf.startsWith('ended')];
    if (!opened) throw new Discrepancy('sealing');
    const earlier = this.reached.get(id) ?? [];
    if (!ends && !game) {
      earlier.push(leaf);
      return void this.reached.set(id, earlier);
    }
    this.open.delete(id);
    this.reached.delete(id);
    this.closed.add(id);
    if (game?.id !== id || !game.records.length) throw new Discrepancy('missing');
    const { records, promised } = game;
    this.games.set(id, { id, records, opened, earlier, sealed: { index, leaf, proof } });
    insist('count', promised, records.length);
    if (!ends) return;
    this.outcomes.push({ game: id, isRuling: false });
    if (index <= (this.lastEnded.get(kindOf(id)) ?? -1)) throw new Discrepancy('index');
    this.lastEnded.set(kindOf(id), index);
    if (this.exposed.has(id)) throw new Discrepancy('exposed');
  }
}
