/** Ties the signing of one socket's inputs to the account's key and journal. */

import { InputSigner, type InputSignature } from './inputSigner';
import { note } from './journal';
import { keyringOf } from './keyring';

/**
 * It signs whether or not the ledger could be asked about the key. The log may have that key
 * already, with a promise, and would then take no more inputs without it.
 */
export function signerFor(game: string, player: string, send: (it: InputSignature) => void) {
  const keyring = keyringOf(player);
  function key() {
    void keyring.enteredKey();
    return keyring.key.peek();
  }
  return new InputSigner(game, player, { key, send, note: (news) => note(player, game, news) });
}
