/**
 * The engine's checksum, from a reused buffer: flattening the well at every lock would be the
 * generator's largest cost. The server compares each one, so a mistake here shows as desyncs.
 */

import { crc32 } from 'node:zlib';
import { HEIGHT, WIDTH, type Board } from '../engine';

const CELL_COUNT = HEIGHT * WIDTH;
const bytes = Buffer.alloc(CELL_COUNT + 16);

export function checksum(this: Board): number {
  for (let y = 0; y < HEIGHT; y++) {
    const row = this.well.rows[y];
    for (let x = 0; x < WIDTH; x++) bytes[y * WIDTH + x] = row[x];
  }
  [this.frame, this.placed, this.rows, this.score].forEach((counter, index) =>
    bytes.writeUInt32LE(counter, CELL_COUNT + 4 * index),
  );
  return crc32(bytes);
}
