import { useState } from 'preact/hooks';
import { startGame } from '@webclient/shell/play';
import { ensureNamed } from '@webclient/shell/session';
import { Choice, Toggle } from '@webclient/ui/choices';
import { Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import { maySitAt } from '../front/attempts';
import { ClockChoice, FormulaChoice, LexiconChoice, PaceChoice } from '../front/choices';
import { NumberPicker } from '../front/NumberPicker';
import { paced, setup, type Pace } from '../front/setup';
import type { CheckedSheet } from '../routes';
import { SheetPicker } from '../study/SheetPicker';
import { text } from '../text/text';
import type { Seconds } from '../wire';

const SOURCES = ['bag', 'numbered', 'sheet', 'typed'] as const;

export function TableForm() {
  const { lexicon, formula, number } = setup.value;
  const [source, setSource] = useState<(typeof SOURCES)[number]>('bag');
  const [sheet, setSheet] = useState<CheckedSheet | null>(null);
  const [seconds, setSeconds] = useState<Seconds>(180);
  const [pace, setPace] = useState<Pace>('competition');
  const [hostPlays, setHostPlays] = useState(true);
  const [listed, setListed] = useState(false);
  const { run, busy, error } = useAction();

  const racks = {
    bag: { formula },
    numbered: { number },
    sheet: sheet && { formula: sheet.formula, sheet: sheet.cues },
    typed: { formula, typed: true },
  }[source];
  const table = { table: true, public: listed, host_plays: hostPlays };

  async function open(): Promise<void> {
    if (source === 'numbered' && !((await ensureNamed()) && (await maySitAt(lexicon, number))))
      return;
    await startGame('duplicate', { lexicon, seconds, ...paced(pace), ...table, ...racks });
  }

  return (
    <div class="stack dup-setup">
      <Choice
        label={text().racksFrom}
        options={SOURCES}
        describe={(option) => text().sources[option]}
        value={source}
        onChange={setSource}
      />
      {(source === 'bag' || source === 'typed') && <FormulaChoice />}
      {source === 'numbered' && <NumberPicker />}
      {source === 'numbered' && <p class="aside">{text().tableIsAttempt}</p>}
      {source === 'sheet' && <SheetPicker onChecked={setSheet} />}
      {source === 'sheet' && sheet && (
        <p role="status">{text().sheetHolds(sheet.cues.length, sheet.total)}</p>
      )}
      <ClockChoice value={seconds} onChange={setSeconds} />
      <PaceChoice value={pace} onChange={setPace} />
      <LexiconChoice />
      <Toggle label={text().hostPlays} value={hostPlays} onChange={setHostPlays} />
      <Toggle label={text().showInLobby} value={listed} onChange={setListed} />
      <Problem error={error} />
      <button class="button primary" disabled={!racks} aria-busy={busy} onClick={() => run(open)}>
        {text().openTable}
      </button>
    </div>
  );
}
