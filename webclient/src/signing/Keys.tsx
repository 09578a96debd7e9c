import { useState } from 'preact/hooks';
import { dateTime } from '../i18n/format';
import { Await, useAnswer } from '../ui/Await';
import { ask } from '../ui/Question';
import { Problem } from '../ui/states';
import { useAction } from '../ui/useAction';
import { accountKeys, noteKeys, recognised, refreshKeys } from './accountKeys';
import { strangeKeys, withdrawKey, type EnteredKey } from './accountKeys';
import { MOST_GAMES } from './journal';
import { SaveEvidence } from './SaveEvidence';
import './signing.css';
import { text } from './text';

const SHOWN_DIGITS = 16;

const fingerprint = (key: string) => key.slice(0, SHOWN_DIGITS).replace(/(.{4})(?=.)/g, '$1 ');

async function deviceKey(player: string): Promise<string | undefined> {
  const keyring = (await import('./keyring')).keyringOf(player);
  await keyring.warmUp();
  return keyring.key.peek()?.public;
}

interface RowProps {
  player: string;
  entry: Pick<EnteredKey, 'key'> & Partial<EnteredKey>;
  isHere: boolean;
}

function Row({ player, entry: { key, entered, withdrawn }, isHere }: RowProps) {
  const { run, busy, error } = useAction();
  const { own, vouched, disowned } = recognised.value;
  const isStrange = strangeKeys.value.includes(key);
  const isYours = own.includes(key) || vouched.includes(key);
  const words = text().keys;
  let standing = isStrange ? words.strange : disowned.includes(key) ? words.notYours : words.older;
  if (isYours) standing = isHere ? words.here : words.yours;

  async function withdraw(): Promise<void> {
    if (!(await ask({ action: words.withdraw, why: words.withdrawWhy }))) return;
    await withdrawKey(player, key);
    if (isHere) (await import('./keyring')).keyringOf(player).doubt();
  }

  return (
    <li class={isStrange ? 'account-key strange' : 'account-key'}>
      <p>
        <code>{fingerprint(key)}</code> <b>{standing}</b>
      </p>
      {entered && (
        <p class="aside">
          {words.entered(dateTime(entered))} {withdrawn && words.withdrawn(dateTime(withdrawn))}
        </p>
      )}
      {isStrange && <p>{words.strangeWhy}</p>}
      <div class="cluster">
        {!isYours && !disowned.includes(key) && (
          <button class="button" onClick={() => noteKeys(player, 'vouched', [key])}>
            {words.thatWasMe}
          </button>
        )}
        {!withdrawn && (
          <button class="button" aria-busy={busy} onClick={() => run(withdraw)}>
            {words.withdraw}
          </button>
        )}
        {withdrawn && isStrange && (
          <button class="button" onClick={() => noteKeys(player, 'disowned', [key])}>
            {words.notMe}
          </button>
        )}
      </div>
      <Problem error={error} />
    </li>
  );
}

/** A key that has signed in one of the player's games is shown even if the server leaves it out. */
function KeyRows({ player, here }: { player: string; here: string | undefined }) {
  const listed = accountKeys.value ?? [];
  const unlisted = strangeKeys.value.filter((key) => listed.every((each) => each.key !== key));
  const entries = [...listed, ...unlisted.map((key) => ({ key }))].reverse();
  if (!entries.length) return <p>{text().keys.none}</p>;
  return (
    <ul class="account-keys">
      {entries.map((entry) => (
        <Row key={entry.key} {...{ player, entry }} isHere={entry.key === here} />
      ))}
    </ul>
  );
}

/** The account's keys, and the files that hold its evidence and this device's secret. */
export function Keys({ player }: { player: string }) {
  const [loads, setLoads] = useState(0);
  const here = useAnswer(() => deviceKey(player), [player, loads]).got?.value;
  const listing = useAnswer(() => refreshKeys(player), [player]);
  const { run, error } = useAction();
  const words = text().keys;

  async function load(file: File): Promise<void> {
    const [{ readKeyFile }, { keyringOf }] = await Promise.all([
      import('./keyFile'),
      import('./keyring'),
    ]);
    await keyringOf(player).adopt(await readKeyFile(file, player));
    setLoads(loads + 1);
  }

  function choose(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) run(() => load(file));
    // Otherwise choosing the same file again, once mended, would do nothing.
    input.value = '';
  }

  const save = async () => (await import('./saving')).saveKey(player);
  return (
    <section class="card stack" aria-label={words.title}>
      <h2>{words.title}</h2>
      <p class="aside">{words.why}</p>
      <Await answer={listing}>{() => <KeyRows {...{ player, here }} />}</Await>
      <p class="aside">{words.evidenceWhy(MOST_GAMES)}</p>
      <SaveEvidence player={player} />
      <p class="aside">{words.secretWhy}</p>
      <div class="cluster">
        {here && (
          <button class="button" onClick={() => run(save)}>
            {words.saveKey}
          </button>
        )}
        <label class="button key-chooser">
          {words.loadKey}
          <input
            type="file"
            class="spoken-only"
            onChange={(event) => choose(event.currentTarget)}
          />
        </label>
      </div>
      <Problem error={error} />
      {loads > 0 && !error && <p role="status">{words.loaded}</p>}
    </section>
  );
}
