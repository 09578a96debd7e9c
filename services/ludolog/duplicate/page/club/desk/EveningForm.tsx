import { signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { openGame } from '@webclient/api/games';
import { randomText } from '@webclient/api/random';
import { goToGame } from '@webclient/shell/play';
import { ensureNamed } from '@webclient/shell/session';
import { Choice, Count, Toggle } from '@webclient/ui/choices';
import { Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import { ClockChoice, LexiconChoice } from '../../front/choices';
import { setup } from '../../front/setup';
import { Subpage } from '../../front/Subpage';
import { useRacks, type Source } from '../../front/useRacks';
import { text } from '../../text/text';
import type { Seconds } from '../../wire';
import { nameEvening } from '../roster/api';
import { LONGEST_TITLE } from '../roster/wire';
import { clubText } from '../text/text';
import { LATE_SHARES, type Arbitration } from '../wire';
import { deskText } from './text/text';

const COUNTS = [
  ['free_warnings', 0, 100],
  ['penalty', 0, 100],
  ['solo_bonus', 0, 100],
  ['solo_players', 2, 250],
] as const;
const SWITCHES = ['checks_scores', 'best_first_word'] as const;

const USUAL: Arbitration = {
  free_warnings: 3,
  penalty: 5,
  solo_bonus: 10,
  solo_players: 16,
  late_share: 'zero',
  checks_scores: true,
  best_first_word: true,
};

interface Filled {
  title: string;
  source: Source;
  seconds: Seconds;
  plays: boolean;
  aids: boolean;
  arbitration: Arbitration;
}

// It outlives the page, so that Back from adding a lexicon finds it.
const form = signal<Filled>({
  title: '',
  source: 'bag',
  seconds: 180,
  plays: false,
  aids: false,
  arbitration: USUAL,
});

const change = (changes: Partial<Filled>) => (form.value = { ...form.value, ...changes });

function Settings() {
  const { arbitration } = form.value;
  const bound = <Key extends keyof Arbitration>(key: Key) => ({
    label: deskText().settings[key],
    value: arbitration[key],
    onChange: (value: Arbitration[Key]) =>
      change({ arbitration: { ...arbitration, [key]: value } }),
  });
  return (
    <details class="dup-more">
      <summary>{deskText().arbitration}</summary>
      <div class="stack">
        {COUNTS.map(([key, min, max]) => (
          <Count key={key} {...bound(key)} {...{ min, max }} />
        ))}
        <Choice
          {...bound('late_share')}
          options={LATE_SHARES}
          describe={(share) => deskText().lateShares[share]}
        />
        {SWITCHES.map((key) => (
          <Toggle key={key} {...bound(key)} />
        ))}
      </div>
    </details>
  );
}

export function EveningForm() {
  const { title, source, seconds, plays, aids, arbitration } = form.value;
  const racks = useRacks(source, (source) => change({ source }));
  const { run, busy, error } = useAction();
  const { lexicon } = setup.value;
  const table = { table: true, host_plays: plays, aids, arbitration };
  const options = { lexicon, seconds, ...table, ...racks.options };
  // If only the naming fails, a second try names the same table.
  const id = useMemo(randomText, [JSON.stringify(options)]);

  async function openAndName() {
    const opened = await openGame('duplicate', options, id);
    if (title.trim()) await nameEvening(opened.game_id, title.trim());
    change({ title: '' });
    return opened;
  }

  async function open(): Promise<void> {
    if ((await ensureNamed()) && (await racks.mayOpen())) await goToGame(openAndName(), 'assign');
  }

  return (
    <Subpage title={clubText().evening} narrow>
      <section class="card stack dup-setup">
        <p class="aside">{deskText().eveningWhy}</p>
        <label class="field">
          <span>{deskText().eveningName}</span>
          <input
            value={title}
            maxLength={LONGEST_TITLE}
            onInput={({ currentTarget }) => change({ title: currentTarget.value })}
          />
        </label>
        {racks.fields}
        <ClockChoice value={seconds} onChange={(seconds) => change({ seconds })} />
        <LexiconChoice />
        <Toggle label={text().hostPlays} value={plays} onChange={(plays) => change({ plays })} />
        <Toggle label={deskText().allowAids} value={aids} onChange={(aids) => change({ aids })} />
        <Settings />
        <Problem error={error} />
        <button
          class="button primary"
          disabled={!racks.options}
          aria-busy={busy}
          onClick={() => run(open)}
        >
          {deskText().openEvening}
        </button>
      </section>
    </Subpage>
  );
}
