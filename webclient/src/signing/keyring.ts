/** This device's key for one account, and its entry in the ledger. */

import { signal } from '@preact/signals';
import { get, update } from 'idb-keyval';
import { actingFor, post, Refusal } from '../api/http';
import { lockers } from '../shell/lockers';
import { noteEntry, recognised, type KeyList } from './accountKeys';
import { newSecret, SigningKey } from './key';
import { secrets, type StoredSecret } from './storage';
import { PATIENCE_MS, within } from './waiting';

/** After an entry has failed, nothing waits for another for so long. */
const PAUSE_MS = 10_000;

export class Keyring {
  /** Null until it has been read or made. The ledger may not have it yet. */
  readonly key = signal<SigningKey | null>(null);
  private readonly locker = lockers.peek()[0];
  private loading: Promise<SigningKey> | null = null;
  private firstLoad: Promise<unknown> | null = null;
  private entering: Promise<SigningKey | null> | null = null;
  private entered: SigningKey | null = null;
  private isDoubted = false;
  private failedAt = -Infinity;

  constructor(readonly player: string) {}

  /** Makes a key if the device has none. */
  load(): Promise<SigningKey> {
    return (this.loading ??= this.store((held) => held ?? newSecret()));
  }

  /** Reads the key, if the device has one, so that no game has to wait for that. */
  async warmUp(): Promise<void> {
    const held = async () => get<StoredSecret>(this.player, secrets);
    if (await held().catch(() => null)) await this.load();
  }

  /** Null if the ledger cannot be brought to have it soon. */
  async enteredKey(): Promise<SigningKey | null> {
    if (this.entered) return this.entered;
    // A database that never answers is waited for only once.
    await (this.firstLoad ??= within(PATIENCE_MS, this.load()));
    const key = this.key.peek();
    if (!key) return null;
    const isPaused = performance.now() - this.failedAt < PAUSE_MS;
    // Each page asks once, since another device may have withdrawn the key.
    if (!isPaused) this.entering ??= this.enter(key).finally(() => (this.entering = null));
    if (!this.isDoubted && recognised.latest().own.includes(key.public)) return key;
    return this.entering ?? this.entered;
  }

  /** The server has said that it does not have the key, or that it needs one. */
  doubt(): void {
    this.entered = null;
    this.isDoubted = true;
    this.failedAt = -Infinity;
  }

  /** Signs with a saved key from now on. */
  async adopt(secret: string): Promise<void> {
    if (!(await this.send(new SigningKey(secret))))
      throw new Refusal('bad_file', '', { reason: 'withdrawn_key' });
    this.entered = await (this.loading = this.store(() => secret));
  }

  private async enter(first: SigningKey): Promise<SigningKey | null> {
    try {
      let key = first;
      if (!(await this.send(key))) {
        // Another tab may have replaced it already.
        this.loading = this.store((held) => (held && held !== first.secret ? held : newSecret()));
        if (!(await this.send((key = await this.loading)))) return null;
      }
      this.isDoubted = false;
      return (this.entered = key);
    } catch {
      this.failedAt = performance.now();
      return null;
    }
  }

  /** False if the key has been withdrawn. */
  private async send(key: SigningKey): Promise<boolean> {
    const body = { key: key.public };
    const answer = await post<KeyList>('me/keys', body, actingFor(this.player), PATIENCE_MS);
    const stands = answer.keys.some((each) => each.key === key.public && !each.withdrawn);
    if (stands) noteEntry(this.player, key.public, answer);
    return stands;
  }

  /** In one transaction, so that two tabs agree. With no storage, a key lasts as long as the page. */
  private async store(choose: (held: string | undefined) => string): Promise<SigningKey> {
    let secret: string | undefined;
    try {
      await update<StoredSecret>(
        this.player,
        (held) => ({ version: 1, locker: this.locker, secret: (secret = choose(held?.secret)) }),
        secrets,
      );
    } catch {
      secret ??= choose(undefined);
    }
    return (this.key.value = new SigningKey(secret as string));
  }
}

const keyrings = new Map<string, Keyring>();

export function keyringOf(player: string): Keyring {
  const keyring = keyrings.get(player) ?? new Keyring(player);
  keyrings.set(player, keyring);
  return keyring;
}
