/** On an AZERTY keyboard the digits need Shift. At the desk they do not. */

const UNSHIFTED = 'à&é"\'(-è_ç';

/**
 * What a key of the top row stands for, if it was pressed on such a keyboard without Shift. The
 * hyphen is the 6 there, so the key after the 0 takes its place.
 */
export function topRow({ code, key }: Pick<KeyboardEvent, 'code' | 'key'>): string | null {
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit) return UNSHIFTED[Number(digit)] === key ? digit : null;
  return code === 'Minus' && key === ')' ? '-' : null;
}
