/** Ed25519 in plain script, since a page served over HTTP has no crypto.subtle. */

import * as ed25519 from '@noble/ed25519';
import { sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, randomBytes } from '@noble/hashes/utils.js';

ed25519.hashes.sha512 = sha512;

export const newSecret = (): string => bytesToHex(randomBytes(32));

export class SigningKey {
  readonly publicBytes: Uint8Array;
  /** In hex, like the secret. */
  readonly public: string;

  /** The first key of a page also builds noble's tables, so that no signature has to. */
  constructor(readonly secret: string) {
    this.publicBytes = ed25519.getPublicKey(hexToBytes(secret));
    this.public = bytesToHex(this.publicBytes);
  }

  sign(statement: Uint8Array): Uint8Array {
    return ed25519.sign(statement, hexToBytes(this.secret));
  }
}
