/** Signs one account's requests and contributions. Whatever cannot be signed goes unsigned. */

import { encode } from '@msgpack/msgpack';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { actingFor, apiUrl, post, reasonOf, Refusal, requestJson } from '../api/http';
import { gamePath } from '../api/ids';
import type { Seal, Tagged } from '../api/types';
import type { SentRequest } from './evidence';
import { note } from './journal';
import type { SigningKey } from './key';
import { keyringOf, type Keyring } from './keyring';
import { commandId, linked, Statements } from './statements';
import { PATIENCE_MS, within } from './waiting';

const MOST_TRIES = 5;
const MOST_GAMES = 100;
const MENDED = ['signature_mismatch', 'unknown_key', 'signature_required'];
/** A page signs its inputs as it goes, so it can always promise to. */
const PROMISE = true;

interface Terms {
  game_id: string;
  commitment: string;
  digest: string;
  contributes: boolean;
  contribution: string | null;
  seated: boolean;
}

interface Game {
  terms: Terms | null;
  /** Each request is signed on the digest that the one before has left. */
  turn: Promise<unknown>;
  /** What the journal has been told of the terms. */
  noted?: string;
}

/** Posts the request, with the signature if there is one. */
export type Send<Answer> = (signed: { signature?: object }) => Promise<Answer>;

/** Through JSON, as the server gets it, which drops what is undefined. */
const asSent = ({ type, ...fields }: Tagged): Uint8Array =>
  encode(JSON.parse(JSON.stringify({ type, ...fields }))).slice();

/** If the terms are refused, the request itself will be, and in better words. */
function unlessAway(error: unknown): null {
  if (error instanceof Refusal && ['unreachable', 'unavailable'].includes(error.code)) throw error;
  return null;
}

export class Notary {
  private readonly keyring: Keyring;
  private readonly games = new Map<string, Game>();

  constructor(private readonly player: string) {
    this.keyring = keyringOf(player);
  }

  async open<Answer extends Seal & { game_id: string }>(
    { game: kind, options, id }: { game: string; options: object; id: string },
    send: Send<Answer>,
  ): Promise<Answer> {
    const game: Game = { terms: null, turn: Promise.resolve() };
    const sent = asSent({ type: 'open', options } as Tagged);
    const ask = () => post<Terms>('commitments', { game: kind, id }, actingFor(this.player));
    const { answer, unsigned } = await this.signAndSend(game, ask, id, sent, send);
    const { game_id, commitment } = answer;
    // An id that was used before gives its old game, of which these terms say nothing.
    if (game.terms?.commitment === commitment) this.gameOf(game_id).terms ??= game.terms;
    note(this.player, game_id, {
      commitment,
      requests: [this.receipt(game_id, id, sent, unsigned)],
    });
    return answer;
  }

  command<Answer>(
    gameId: string,
    command: Tagged,
    { id, invitation }: { id: string; invitation?: string },
    send: Send<Answer>,
  ): Promise<Answer> {
    const sent = asSent(command);
    return this.inTurn(gameId, async (game) => {
      const ask = () => this.fetchTerms(gameId, invitation);
      const { answer, unsigned } = await this.signAndSend(game, ask, id, sent, send);
      note(this.player, gameId, { requests: [this.receipt(gameId, id, sent, unsigned)] });
      if (game.terms) this.noteTerms(game, game.terms);
      // Whoever has left a private game may no longer ask about it.
      else if (command.type !== 'leave')
        void this.inTurn(gameId, () => this.readTerms(gameId, invitation)).catch(() => null);
      return answer;
    });
  }

  /** Contributes to the seed, if the player has a seat and it is not too late. It never fails. */
  async sitDown(gameId: string, invitation: string | undefined): Promise<void> {
    const sitting = this.inTurn(gameId, async (game) => {
      if (game.terms?.seated && !game.terms.contributes) return;
      const terms = await this.readTerms(gameId, invitation);
      if (!terms.seated) return;
      const key = await this.keyring.enteredKey();
      if (key && terms.contributes) await this.contribute(terms, key, invitation);
    });
    await within(PATIENCE_MS, sitting);
  }

  private async contribute(
    terms: Terms,
    key: SigningKey,
    invitation?: string,
    tries = 2,
  ): Promise<void> {
    const game = this.gameOf(terms.game_id);
    const url = apiUrl(`${gamePath(terms.game_id)}/contribution`, { invitation });
    const body = this.contribution(terms, key);
    try {
      game.terms = await post<Terms>(url, body, actingFor(this.player), PATIENCE_MS);
      this.noteTerms(game, game.terms);
    } catch (error) {
      if (reasonOf(error) !== 'unknown_key' || tries === 1) throw error;
      this.keyring.doubt();
      const another = await this.keyring.enteredKey();
      if (another) await this.contribute(terms, another, invitation, tries - 1);
    }
  }

  private async signAndSend<Answer>(
    game: Game,
    ask: () => Promise<Terms>,
    id: string,
    sent: Uint8Array,
    send: Send<Answer>,
  ): Promise<{ answer: Answer; unsigned?: true }> {
    for (let tries = 1; ; tries++) {
      const [terms, key] = await Promise.all([
        game.terms ?? ask().catch(unlessAway),
        this.keyring.enteredKey(),
      ]);
      // Until the answer has come, nobody knows whether the request is in the digest.
      game.terms = null;
      const signs = terms && key && tries < MOST_TRIES;
      const digest = terms && linked(hexToBytes(terms.digest), sent);
      try {
        if (!signs || !digest) return { answer: await send({}), unsigned: true };
        const answer = await send({ signature: this.signature(terms, key, id, digest) });
        // Only the server can say whether it took a contribution, so it is then asked again.
        if (!terms.contributes) game.terms = { ...terms, digest: bytesToHex(digest) };
        return { answer };
      } catch (error) {
        const reason = reasonOf(error) ?? '';
        if (reason === 'unknown_key' || reason === 'signature_required') this.keyring.doubt();
        const mayMend = reason === 'signature_required' ? !signs && tries === 1 : signs;
        if (!mayMend || !MENDED.includes(reason)) throw error;
      }
    }
  }

  private gameOf(gameId: string): Game {
    const game = this.games.get(gameId) ?? { terms: null, turn: Promise.resolve() };
    this.games.delete(gameId);
    this.games.set(gameId, game);
    if (this.games.size > MOST_GAMES) this.games.delete([...this.games.keys()][0]);
    return game;
  }

  private inTurn<T>(gameId: string, work: (game: Game) => Promise<T>): Promise<T> {
    const game = this.gameOf(gameId);
    const turn = game.turn.then(() => work(game));
    game.turn = turn.catch(() => null);
    return turn;
  }

  private fetchTerms(gameId: string, invitation?: string, onceWithinMs?: number): Promise<Terms> {
    const url = apiUrl(`${gamePath(gameId)}/signing`, { invitation });
    return requestJson(url, { headers: actingFor(this.player), onceWithinMs });
  }

  /** For when nothing has been asked of the game, so a spectator leaves no evidence. */
  private async readTerms(gameId: string, invitation: string | undefined): Promise<Terms> {
    const game = this.gameOf(gameId);
    const terms = (game.terms = await this.fetchTerms(gameId, invitation, PATIENCE_MS));
    if (terms.seated || terms.contribution) this.noteTerms(game, terms);
    return terms;
  }

  private noteTerms(game: Game, { game_id, commitment, contribution }: Terms): void {
    const news = `${commitment} ${contribution}`;
    if (news !== game.noted) note(this.player, game_id, { commitment, contribution });
    game.noted = news;
  }

  private receipt(gameId: string, id: string, sent: Uint8Array, unsigned?: true): SentRequest {
    return { command_id: bytesToHex(commandId(gameId, this.player, id)), sent, unsigned };
  }

  private statements({ game_id, commitment }: Terms): Statements {
    return new Statements(game_id, commitment, this.player);
  }

  private signature(terms: Terms, key: SigningKey, id: string, digest: Uint8Array) {
    const command = commandId(terms.game_id, this.player, id);
    return {
      key: key.public,
      value: bytesToHex(key.sign(this.statements(terms).request(command, digest))),
      contribution: terms.contributes ? this.contribution(terms, key) : null,
    };
  }

  private contribution(terms: Terms, key: SigningKey) {
    const value = bytesToHex(key.sign(this.statements(terms).contribution(PROMISE)));
    return { key: key.public, promise: PROMISE, value };
  }
}

const notaries = new Map<string, Notary>();

export function notaryOf(player: string): Notary {
  const notary = notaries.get(player) ?? new Notary(player);
  notaries.set(player, notary);
  return notary;
}
