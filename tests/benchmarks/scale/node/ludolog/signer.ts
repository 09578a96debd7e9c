/** A guest who signs, as docs/signatures.md says. Node's own Ed25519 keeps the generator light. */

import { createHash, generateKeyPairSync, sign } from 'node:crypto';
import { msgpack } from '../play/player';
import { commandId, NO_DIGEST, Statements } from '../engine';

const EVERY_MS = 3000;

export interface Terms {
  game_id: string;
  commitment: string;
}

export interface Trail {
  type: 'trail';
  start: number;
  digest: Uint8Array;
  inputs: Uint8Array[];
  sent: number | null;
}

const linked = (digest: Uint8Array, command: Uint8Array): Uint8Array =>
  createHash('sha256').update(digest).update(command).digest();

export class Signer {
  private readonly pair = generateKeyPairSync('ed25519');
  readonly key = this.pair.publicKey.export({ format: 'der', type: 'spki' }).subarray(-32);
  private statements!: Statements;
  private requests = NO_DIGEST;
  private sent: Buffer[] = [];
  private count = 0;
  private digest = NO_DIGEST;
  private dueAt = 0;

  constructor(private readonly player: string) {}

  begin({ game_id, commitment }: Terms): void {
    this.statements = new Statements(game_id, commitment, this.player);
    [this.requests, this.sent, this.count, this.digest] = [NO_DIGEST, [], 0, NO_DIGEST];
    this.dueAt = 0;
  }

  /** The first of a game brings a contribution. */
  request(id: string, command: object): object {
    const { statements } = this;
    const key = this.key.toString('hex');
    const promise = () => this.sign(statements.contribution(true)).toString('hex');
    const contribution =
      this.requests === NO_DIGEST ? { key, promise: true, value: promise() } : null;
    this.requests = linked(this.requests, msgpack.pack(command));
    const statement = statements.request(
      commandId(statements.game, this.player, id),
      this.requests,
    );
    return { key, value: this.sign(statement).toString('hex'), contribution };
  }

  /** What the input's message gains. */
  input(command: object): object {
    const packed = Buffer.from(msgpack.pack(command));
    this.sent.push(packed);
    this.link(packed);
    if (Date.now() < this.dueAt) return {};
    this.dueAt = Date.now() + EVERY_MS;
    return { signature: this.signature() };
  }

  /** It has one device and an honest server, so every input in a trail is its own. */
  follow({ start, digest, inputs, sent }: Trail): object {
    [this.count, this.digest] = [start, digest];
    inputs.forEach((command) => this.link(command));
    const signature = this.signature();
    if (sent !== null) this.sent.slice(sent).forEach((command) => this.link(command));
    return { type: 'sign', signature };
  }

  private link(command: Uint8Array): void {
    [this.count, this.digest] = [this.count + 1, linked(this.digest, command)];
  }

  private signature(): object {
    const { key, count: end, digest } = this;
    const value = this.sign(this.statements.inputs(0, end, digest));
    return { key, first: 0, end, digest: Buffer.from(digest), sent: this.sent.length, value };
  }

  private sign(statement: Uint8Array): Buffer {
    return sign(null, statement, this.pair.privateKey);
  }
}
