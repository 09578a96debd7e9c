import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';

const WORDS = 2 ** 32;

/** The stream of draws that a seed gives for one purpose; see docs/log-format.md. */
export class Draws {
  private words: number[] = [];
  private block = 0;

  constructor(
    private readonly seed: Uint8Array,
    private readonly purpose: string,
  ) {}

  below(bound: number): number {
    for (;;) {
      const word = this.nextWord();
      if (word < WORDS - (WORDS % bound)) return word % bound;
    }
  }

  shuffled<T>(items: T[]): T[] {
    const deck = [...items];
    for (let last = deck.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [deck[last], deck[other]] = [deck[other], deck[last]];
    }
    return deck;
  }

  private nextWord(): number {
    if (!this.words.length) {
      const digest = hmac(sha256, this.seed, utf8ToBytes(`${this.purpose}/${this.block++}`));
      const numbers = new DataView(digest.buffer, digest.byteOffset);
      this.words = Array.from({ length: 8 }, (_, index) => numbers.getUint32(4 * index));
    }
    return this.words.splice(0, 1)[0];
  }
}
