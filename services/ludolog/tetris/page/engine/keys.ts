/** Key events, and how a batch packs each with its frame into one integer. */

export enum Key {
  Left,
  LeftUp,
  Right,
  RightUp,
  SoftDrop,
  SoftDropUp,
  HardDrop,
  Clockwise,
  Anticlockwise,
  HalfTurn,
  Hold,
  Preview,
  Grid,
  /** Pressed so early in its frame that the tenths of the DAS need no frame of their own. */
  LeftEarly,
  RightEarly,
}

export interface TimedKey {
  frame: number;
  key: Key;
}

export function packKeys(start: number, keys: TimedKey[]): number[] {
  return keys.map(({ frame, key }) => ((frame - start) << 4) | key);
}

export function unpackKeys(start: number, packed: number[]): TimedKey[] {
  return packed.map((code) => ({ frame: start + (code >> 4), key: code & 15 }));
}
