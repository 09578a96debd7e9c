/**
 * Checks a log's signatures by docs/signatures.md, and counts what they cover.
 *
 * An honest server logs only signatures that hold, and refuses an input that would break a promise.
 * So whatever is found wrong here is the server's doing, and no player can bring it about.
 */

import type { LogRecord, Note } from '../api/exportFile';
import type { Tagged } from '../api/types';
import { linked, mixedSeed, NO_DIGEST, Statements } from '../signing/statements';
import { Discrepancy, type Conventions } from './check';
import { commandsIn } from './encoding';
import { hashOf, hex, isSignedBy } from './hashes';
import type { Coverage } from './report';
import { checkSent } from './requests';

/** A player who has promised to sign gets no input in while so much is unsigned, by weight. */
export const MOST_UNSIGNED = 400;

type NoteOf<Word> = Extract<Note, [Word, ...unknown[]]>;

export interface Signer {
  player: string;
  key: Uint8Array;
  /** The step at which the log first has it. */
  step: number;
}

interface Logged {
  step: number;
  keyEvents: number;
  stored: Uint8Array;
}

class Account {
  requests = NO_DIGEST;
  promised = false;
  /** Where the last signature of inputs ends, and the digest there. */
  settled = { end: 0, digest: NO_DIGEST };
  /** The inputs after that. */
  pending: Logged[] = [];
  readonly coverage: Coverage = {
    ...{ keys: [], contributed: false, firstUnsigned: null },
    ...{ commands: 0, signedCommands: 0, inputs: 0, signedInputs: 0 },
  };

  count(commands: Logged[], signed: boolean): void {
    const { coverage } = this;
    for (const { step, keyEvents } of commands) {
      coverage.commands++;
      coverage.inputs += keyEvents;
      if (signed) {
        coverage.signedCommands++;
        coverage.signedInputs += keyEvents;
      } else coverage.firstUnsigned = Math.min(step, coverage.firstUnsigned ?? step);
    }
  }
}

const forged = (what: string, player: string, step?: number) =>
  new Discrepancy(what).with({ player, step });

export class SignatureCheck {
  required = false;
  readonly signers: Signer[] = [];
  /** How many requests left a value to a default that is not known here. */
  assumed = 0;
  /** Whether contributions bear on this game. */
  mixesSeed: boolean;
  private readonly accounts = new Map<string, Account>();
  private readonly contributions = new Map<string, Uint8Array>();
  private readonly commitment: string;
  private isSeedUsed: boolean;

  constructor(
    private readonly game: string,
    private readonly seed: Uint8Array,
    private readonly conventions: Conventions,
  ) {
    this.commitment = hashOf(seed);
    this.mixesSeed = conventions.mixesSeed ?? true;
    this.isSeedUsed = !this.mixesSeed;
  }

  /** What the game draws from. No contribution can come after a draw, so one seed serves it all. */
  get mixedSeed(): Uint8Array {
    return mixedSeed(this.seed, this.contributions);
  }

  take(record: LogRecord, stored: Uint8Array): void {
    const { number, version, steps, command_id: commandId, notes = [] } = record;
    const first = version - steps.length + 1;
    for (const note of notes) {
      if (note[0] === 'required' && number) throw new Discrepancy('notes');
      if (note[0] === 'required') this.required = true;
      if (note[0] === 'key') this.takeKey(note, Math.min(first, version));
      if (note[0] === 'contribution') this.takeContribution(note, Math.min(first, version));
    }

    const requests = notes.filter((note) => note[0] === 'request');
    const commands = commandsIn(stored);
    for (const [index, [, actor, command, events]] of steps.entries()) {
      const isLast = index === steps.length - 1;
      const logged = { step: first + index, keyEvents: 0, stored: commands[index] };
      if (actor && isLast && commandId) {
        this.takeRequest(actor, command, logged, commandId, requests.pop());
      } else if (actor && number) this.takeInput(actor, command, logged);
      this.mixesSeed &&= !events.some((event) => this.conventions.ignoresSeed?.(event));
      this.isSeedUsed ||=
        !this.mixesSeed || events.some((event) => this.conventions.closesSeed?.(event));
    }
    if (requests.length) throw new Discrepancy('notes');
    for (const note of notes) if (note[0] === 'inputs') this.settleInputs(note, version);
  }

  /** For those who are seated, and all who have sent or signed anything. */
  finish(seated: string[]): Map<string, Coverage> {
    const players = new Set([...seated, ...this.accounts.keys()]);
    for (const player of players) this.passOver(player, this.accountOf(player).pending.splice(0));
    return new Map([...players].map((player) => [player, this.accountOf(player).coverage]));
  }

  private accountOf(player: string): Account {
    const account = this.accounts.get(player) ?? new Account();
    this.accounts.set(player, account);
    return account;
  }

  private signer(number: number): Signer & { account: Account; says: Statements } {
    const signer = this.signers.at(number);
    if (!signer) throw new Discrepancy('notes');
    const says = new Statements(this.game, this.commitment, signer.player);
    return { ...signer, account: this.accountOf(signer.player), says };
  }

  private takeKey([, player, key]: NoteOf<'key'>, step: number): void {
    const { keys } = this.accountOf(player).coverage;
    if (keys.includes(hex(key))) throw new Discrepancy('notes');
    keys.push(hex(key));
    this.signers.push({ player, key, step });
  }

  private takeContribution([, number, promise, value]: NoteOf<'contribution'>, step: number): void {
    const { player, key, account, says } = this.signer(number);
    if (this.isSeedUsed || this.contributions.has(player)) throw forged('lateSeed', player, step);
    if (!isSignedBy(key, says.contribution(promise), value)) {
      throw forged('contribution', player, step);
    }
    this.contributions.set(player, value);
    account.promised = promise;
    account.coverage.contributed = true;
  }

  private takeInput(player: string, command: Tagged, logged: Logged): void {
    const keyEvents = this.conventions.keyEvents?.(command);
    // Logged without its id, a request would otherwise pass for a short unsigned tail.
    if (keyEvents === null && this.required) throw forged('unsigned', player, logged.step);
    this.accountOf(player).pending.push({ ...logged, keyEvents: keyEvents ?? 0 });
  }

  private takeRequest(
    player: string,
    command: Tagged,
    logged: Logged,
    commandId: Uint8Array,
    note?: NoteOf<'request'>,
  ): void {
    const [account, { step }] = [this.accountOf(player), logged];
    account.requests = linked(account.requests, note?.[2] ?? logged.stored);
    if (!note && this.conventions.onBehalf?.includes(command.type)) return;
    const keyEvents = this.conventions.keyEvents?.(command) ?? 0;
    account.count([{ ...logged, keyEvents }], !!note);
    // Inputs whose signatures were taken out must not pass for requests.
    const isBound = this.required || (account.promised && keyEvents > 0);
    if (!note && isBound) throw forged('unsigned', player, step);
    if (!note) return;
    const [, number, sent, value] = note;
    const signer = this.signer(number);
    const statement = signer.says.request(commandId, account.requests);
    if (signer.player !== player || !isSignedBy(signer.key, statement, value)) {
      throw forged('requestSignature', player, step);
    }
    const defaults = this.conventions.defaults?.[command.type];
    if (!checkSent(sent, command, defaults, { player, step })) this.assumed++;
  }

  private settleInputs([, number, first, end, value]: NoteOf<'inputs'>, version: number): void {
    const { player, key, account, says } = this.signer(number);
    const { settled, pending } = account;
    const [length, step] = [end - settled.end, pending.at(0)?.step ?? version];
    if (length < 1 || length > pending.length || first > end) throw forged('inputs', player, step);
    const run = pending.splice(0, length);
    const digest = run.reduce((sofar, { stored }) => linked(sofar, stored), settled.digest);
    if (!isSignedBy(key, says.inputs(first, end, digest), value)) {
      throw forged('inputs', player, step);
    }
    this.passOver(player, run.splice(0, Math.max(0, first - settled.end)));
    account.count(run, true);
    account.settled = { end, digest };
  }

  /** These inputs stay unsigned. */
  private passOver(player: string, inputs: Logged[]): void {
    const account = this.accountOf(player);
    const weight = inputs.slice(0, -1).reduce((sum, { keyEvents }) => sum + (keyEvents || 1), 0);
    if ((this.required || account.promised) && weight >= MOST_UNSIGNED) {
      throw forged('stripped', player, inputs[0].step);
    }
    account.count(inputs, false);
  }
}
