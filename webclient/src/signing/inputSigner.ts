/**
 * When a socket signs its inputs. Games send them from within an animation frame, so a signature is
 * made in a task of its own just after, and goes with the next input.
 */

import { encode } from '@msgpack/msgpack';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Tagged } from '../api/types';
import type { Evidence } from './evidence';
import { InputLog, type Run, type Trail } from './inputLog';
import type { SigningKey } from './key';
import { Statements } from './statements';

/** With the wait for an input to carry it, a signature reaches the server every 3 s. */
const EVERY_MS = 2500;
const MOST_INPUTS = 32;
/** After so long without an input, those before it are signed. */
const QUIET_MS = 500;

export interface InputSignature extends Run {
  key: Uint8Array;
  sent: number;
  value: Uint8Array;
}

export interface Surroundings {
  /** Null until it has been read. */
  key(): SigningKey | null;
  /** Sends a signature by itself. */
  send(signature: InputSignature): void;
  note(news: Partial<Evidence>): void;
}

type Timer = ReturnType<typeof setTimeout> | undefined;

export class InputSigner {
  private readonly log = new InputLog();
  private statements: Statements | null = null;
  private claim = 0;
  private lastCall: Evidence['lastCall'] = null;
  private unnoted: Uint8Array[] = [];
  /** The signature that waits for an input to carry it. */
  private ready: InputSignature | null = null;
  /** The run of the last signature that was sent. */
  private told: Run | null = this.log.latest;
  /** Only a socket that has signed is asked for its last signature, so the first does not wait. */
  private isIntroduced = false;
  private due = { time: 0, sent: 0 };
  private soon: Timer;
  private quiet: Timer;

  constructor(
    private readonly game: string,
    private readonly player: string,
    private readonly surroundings: Surroundings,
  ) {}

  hearSnapshot(snapshot: { commitment: string; claim: number; seed: string | null }): void {
    const { commitment, claim, seed } = snapshot;
    this.statements ??= new Statements(this.game, commitment, this.player);
    // A worker that died during its last call has logged none of it.
    if (claim !== this.claim) this.lastCall = null;
    this.claim = claim;
    if (seed) {
      this.keep(this.lastCall);
      this.told = this.log.latest;
      return;
    }
    // The game may have a new worker, which holds no signature.
    this.isIntroduced = false;
    if (!this.log.sent) return;
    this.told = null;
    this.signSoon();
  }

  hearTrail(trail: Trail): void {
    const runs = this.log.follow(trail);
    this.ready = null;
    for (const run of runs) if (run.end) this.tell(this.sign(run));

    if (trail.sent === null) this.lastCall = bytesToHex(this.log.latest.digest);
    else this.signWhenQuiet();
  }

  /** The server takes no more inputs until it has a signature. */
  hearDemand(): void {
    this.isIntroduced = false;
    this.told = null;
    this.signSoon();
  }

  /** For an input that is being sent. Returns the signature that it is to carry, if any. */
  add(command: Tagged): InputSignature | null {
    const { log, ready, due } = this;
    const packed = encode(command).slice();
    log.add(packed);
    this.unnoted.push(packed);
    this.ready = null;
    if (!this.isIntroduced || performance.now() >= due.time || log.sent >= due.sent)
      this.signSoon();
    this.signWhenQuiet();
    // The server plays an input before it reads the signature.
    return ready && { ...ready, sent: log.sent };
  }

  /** Signs and keeps all so far, at once. */
  flush(): void {
    clearTimeout(this.soon);
    clearTimeout(this.quiet);
    this.soon = undefined;
    this.ready = null;
    if (this.told !== this.log.latest) this.tell(this.sign(this.log.latest));
    this.keep();
  }

  private signSoon(): void {
    this.soon ??= setTimeout(() => {
      this.soon = undefined;
      if (!this.isIntroduced) return this.flush();
      this.ready = this.sign(this.log.latest)?.signature ?? null;
      this.keep();
    });
  }

  private signWhenQuiet(): void {
    clearTimeout(this.quiet);
    this.quiet = setTimeout(() => this.flush(), QUIET_MS);
  }

  private sign(run: Run): { run: Run; signature: InputSignature } | null {
    const key = this.surroundings.key();
    if (!key || !this.statements) return null;
    const { first, end, digest } = run;
    const { sent } = this.log;
    const started = performance.now();
    const value = key.sign(this.statements.inputs(first, end, digest));
    performance.measure('signature', { start: started });
    // A profiler has seen it by now, and the browser would keep it for ever.
    performance.clearMeasures('signature');
    this.due = { time: started + EVERY_MS, sent: sent + MOST_INPUTS };
    return { run, signature: { key: key.publicBytes, first, end, digest, sent, value } };
  }

  private tell(signed: ReturnType<InputSigner['sign']>): void {
    if (!signed) return;
    this.surroundings.send(signed.signature);
    this.told = signed.run;
    this.isIntroduced = true;
  }

  private keep(lastCall: Evidence['lastCall'] = null): void {
    const inputs = this.unnoted.splice(0);
    const commitment = this.statements?.commitment;
    if (inputs.length || lastCall) this.surroundings.note({ commitment, inputs, lastCall });
  }
}
