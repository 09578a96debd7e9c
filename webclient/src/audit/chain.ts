/** Checks one game's records against each other, against its leaves and against its signatures. */

import { readRecord, type LogRecord, type Summary } from '../api/exportFile';
import { Discrepancy, insist, type Conventions } from './check';
import { checkForm, NEWEST_FORMAT } from './form';
import { hashOf, hex } from './hashes';
import { attempt, type Coverage, type Report } from './report';
import type { SealedGame, Sealing } from './sealing';
import { SignatureCheck } from './signatures';

/** What a log that holds is played again with. */
export interface Opening {
  rules: number;
  seed: Uint8Array;
}

const hasEnded = (summary: Summary | null): boolean =>
  summary?.status === 'finished' || summary?.status === 'abandoned';

class Chain {
  hash = '';
  time = 0;
  version = 0;
  claim = 0;
  summary: Summary | null = null;
  /** Whether a record has a later format, of which only the links can be checked. */
  isNewer = false;
  opened?: { time: number; rules: number; signatures: SignatureCheck };
  private readonly commandIds = new Set<string>();
  private readonly earlier: Set<string>;

  constructor(
    private readonly game: SealedGame,
    private readonly conventions: Conventions,
  ) {
    this.earlier = new Set(game.earlier);
  }

  take(stored: Uint8Array, number: number): void {
    const { id, records, sealed } = this.game;
    const [record, previous] = [readRecord(stored), this.hash];
    const isLast = number === records.length - 1;
    this.hash = hashOf(stored);
    this.isNewer ||= record.format > NEWEST_FORMAT;
    if (!this.isNewer) {
      checkForm(record, stored);
      insist('order', { game: id, number }, { game: record.game, number: record.number });
    }
    insist('chain', previous, hex(record.previous));
    if (this.isNewer) {
      if (isLast) insist('leaf', sealed.leaf.split(' ').at(-1), this.hash);
      return;
    }
    this.follow(record);
    const word = record.summary?.status === 'ongoing' ? 'reached' : 'ended';
    const leaf = `${word} ${id} ${record.time} ${number + 1} ${this.hash}`;
    this.earlier.delete(leaf);
    if (isLast) for (const due of [sealed.leaf, ...this.earlier]) insist('leaf', due, leaf);
    if (word === 'ended' && isLast !== hasEnded(record.summary)) throw new Discrepancy('ending');
    this.opened?.signatures.take(record, stored);
  }

  private follow(record: LogRecord): void {
    const { number, steps, notes, opening, command_id: commandId } = record;
    insist('version', this.version + steps.length, record.version);
    insist('claim', this.claim + Number(!steps.length && !notes?.length), record.claim);
    for (const time of [...steps.map(([time]) => time), record.time]) {
      if (time < this.time) throw new Discrepancy('time');
      this.time = time;
    }
    if (commandId && this.commandIds.has(hex(commandId))) throw new Discrepancy('repeated');
    if (commandId) this.commandIds.add(hex(commandId));
    if (number ? opening : !opening || steps.length !== 1) throw new Discrepancy('opening');
    [this.version, this.claim] = [record.version, record.claim];
    this.summary = record.summary ?? this.summary;
    if (!opening) return;
    const { id, opened } = this.game;
    insist('commitment', hex(opening.commitment), hashOf(opening.seed));
    insist('leaf', opened, `opened ${id} ${record.time} ${hex(opening.commitment)}`);
    const signatures = new SignatureCheck(id, opening.seed, this.conventions);
    this.opened = { time: record.time, rules: opening.rules, signatures };
  }
}

const UNPROVEN = { signedCommands: 0, signedInputs: 0, contributed: false, firstUnsigned: 1 };

/**
 * A backup may hold a running game with a key that its ledger lacks. That is no lie, but that
 * player's signatures then prove nothing.
 */
function coverageOf(
  game: SealedGame,
  signatures: SignatureCheck,
  sealing: Sealing,
  isRestored: boolean,
): Map<string, Coverage> {
  const seated = game.summary?.players.flatMap(({ player_id }) => player_id ?? []) ?? [];
  const coverage = signatures.finish(seated);
  for (const { player, key, step } of signatures.signers) {
    if (sealing.hasKeyBefore(game.sealed.index, player, hex(key))) continue;
    if (!isRestored)
      throw new Discrepancy('swappedKey', undefined, hex(key)).with({ player, step });
    Object.assign(coverage.get(player) ?? {}, UNPROVEN);
  }
  return coverage;
}

/** Yields the size of each record that it has checked. It stops at the first fault, with null. */
export function* checkChain(
  game: SealedGame,
  conventions: Conventions,
  sealing: Sealing,
  report: Report,
): Generator<number, Opening | null> {
  const chain = new Chain(game, conventions);
  for (const [record, stored] of game.records.entries()) {
    if (!attempt(report, { game: game.id, record }, () => chain.take(stored, record))) return null;
    yield stored.length;
  }
  if (chain.isNewer || !chain.opened) {
    report.unchecked.push(game.id);
    return null;
  }
  const { time, rules, signatures } = chain.opened;
  const isRestored = sealing.restoredAt.some((at) => time <= at && at <= chain.time);
  game.summary = chain.summary ?? undefined;
  game.mixesSeed = signatures.mixesSeed;
  report.leftOut.defaults += signatures.assumed;
  attempt(report, { game: game.id }, () => {
    game.coverage = coverageOf(game, signatures, sealing, isRestored);
  });
  return game.coverage ? { rules, seed: signatures.mixedSeed } : null;
}
