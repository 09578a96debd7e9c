/** A game's id follows from its creator and their request, so a client can pick its partition. */

import { createHash, randomUUID } from 'node:crypto';
import { crc32 } from 'node:zlib';
import type { Plan } from '../plan';

const BASE32 = 'abcdefghijklmnopqrstuvwxyz234567';

export function requestId(creator: string, partitions: Plan['partitions']): string {
  for (;;) {
    const id = randomUUID();
    if (!partitions || partitions.among.includes(crc32(gameId(creator, id)) % partitions.of)) {
      return id;
    }
  }
}

function gameId(creator: string, request: string): string {
  const digest = createHash('sha256').update(`${creator}/${request}`).digest('hex');
  const digits = BigInt(`0x${digest.slice(0, 20)}`)
    .toString(32)
    .padStart(16, '0');
  return `tetris-${[...digits].map((digit) => BASE32[parseInt(digit, 32)]).join('')}`;
}
