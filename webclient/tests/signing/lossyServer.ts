/** One player's trail as a worker keeps it, behind a line that delays and loses messages. */

import { encode } from '@msgpack/msgpack';
import * as ed25519 from '@noble/ed25519';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Evidence } from '../../src/signing/evidence';
import { InputSigner, type InputSignature } from '../../src/signing/inputSigner';
import { SigningKey } from '../../src/signing/key';
import { linked, NO_DIGEST, Statements } from '../../src/signing/statements';

const [GAME, PLAYER, COMMITMENT] = ['tetris-gggggggggggggggg', 'aaaaaaaaaaaaaaaa', '63'.repeat(32)];
export const KEY = new SigningKey('01'.repeat(32));

export class Worker {
  readonly inputs: { packed: Uint8Array; from: Page }[] = [];
  readonly digests = [NO_DIGEST];
  readonly logged: InputSignature[] = [];
  private held: InputSignature | null = null;
  private signer: Page | null = null;

  play(packed: Uint8Array, from: Page): void {
    this.digests.push(linked(this.digests[this.inputs.length], packed));
    this.inputs.push({ packed, from });
  }

  hear(signature: InputSignature, from: Page): void {
    const { first, end, digest, sent } = signature;
    this.signer = from;
    if (!this.digests[end] || bytesToHex(this.digests[end]) !== bytesToHex(digest))
      return this.show(from, sent);
    if (this.held && end < this.held.end) return;
    if (this.held && first > this.held.first) this.log();
    if (end > this.signedEnd) this.held = signature;
    if (this.inputs.length - this.signedEnd >= 40) this.log();
  }

  callLast(): void {
    if (this.signer && (this.held?.end ?? this.signedEnd) < this.inputs.length)
      this.show(this.signer, null);
  }

  log(): void {
    if (!this.held) return;
    const { first, end, digest, value, key } = this.held;
    const statement = new Statements(GAME, COMMITMENT, PLAYER).inputs(first, end, digest);
    if (!ed25519.verify(value, statement, key)) throw new Error('A signature is false.');
    this.logged.push(this.held);
    this.held = null;
  }

  get unsigned(): number[] {
    const isSigned = (at: number) => this.logged.some(({ first, end }) => first <= at && at < end);
    return [...this.inputs.keys()].filter((at) => !isSigned(at));
  }

  private get signedEnd(): number {
    return this.logged.at(-1)?.end ?? 0;
  }

  private show(page: Page, sent: number | null): void {
    const start = this.signedEnd;
    const inputs = this.inputs.slice(start).map(({ packed }) => packed);
    const trail = { start, digest: this.digests[start], inputs, sent };
    page.later(() => page.signer.hearTrail(trail));
  }
}

export class Page {
  readonly notes: Partial<Evidence>[] = [];
  readonly signer: InputSigner;
  isConnected = true;
  signatures = 0;

  constructor(
    private readonly worker: Worker,
    private readonly lagMs = 40,
  ) {
    this.signer = new InputSigner(GAME, PLAYER, {
      key: () => (this.signatures++, KEY),
      send: (signature) => this.later(() => worker.hear(signature, this)),
      note: (news) => this.notes.push(news),
    });
    this.snapshot();
  }

  snapshot(seed: string | null = null, claim = 0): void {
    this.signer.hearSnapshot({ commitment: COMMITMENT, claim, seed });
  }

  later(work: () => void): void {
    if (this.isConnected) setTimeout(work, this.lagMs);
  }

  send(command: { type: string; at?: number }, isRefused = false): void {
    const signature = this.signer.add(command);
    this.later(() => {
      if (!isRefused) this.worker.play(encode(command), this);
      if (signature) this.worker.hear(signature, this);
    });
  }
}
