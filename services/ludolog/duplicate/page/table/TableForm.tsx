import { useState } from 'preact/hooks';
import { startGame } from '@webclient/shell/play';
import { ensureNamed } from '@webclient/shell/session';
import { Toggle } from '@webclient/ui/choices';
import { Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import { page } from '../addresses';
import { deskText } from '../club/desk/text/text';
import { ClockChoice, LexiconChoice, PaceChoice } from '../front/choices';
import { paced, setup, type Pace } from '../front/setup';
import { useRacks, type Source } from '../front/useRacks';
import { text } from '../text/text';
import type { Seconds } from '../wire';

export function TableForm() {
  const { lexicon } = setup.value;
  const racks = useRacks(...useState<Source>('bag'));
  const [seconds, setSeconds] = useState<Seconds>(180);
  const [pace, setPace] = useState<Pace>('competition');
  const [aids = pace !== 'competition', setAids] = useState<boolean>();
  const [hostPlays, setHostPlays] = useState(true);
  const [listed, setListed] = useState(false);
  const { run, busy, error } = useAction();
  const table = { table: true, public: listed, host_plays: hostPlays, aids };

  async function open(): Promise<void> {
    if (!((await ensureNamed()) && (await racks.mayOpen()))) return;
    await startGame('duplicate', { lexicon, seconds, ...paced(pace), ...table, ...racks.options });
  }

  return (
    <div class="stack dup-setup">
      <p class="aside">
        {deskText().onPaper} <a href={page.evening}>{deskText().runEvening}</a>
      </p>
      {racks.fields}
      <ClockChoice value={seconds} onChange={setSeconds} />
      <PaceChoice value={pace} onChange={setPace} />
      <LexiconChoice />
      <Toggle label={text().hostPlays} value={hostPlays} onChange={setHostPlays} />
      <Toggle label={deskText().allowAids} value={aids} onChange={setAids} />
      <Toggle label={text().showInLobby} value={listed} onChange={setListed} />
      <Problem error={error} />
      <button
        class="button primary"
        disabled={!racks.options}
        aria-busy={busy}
        onClick={() => run(open)}
      >
        {text().openTable}
      </button>
    </div>
  );
}
