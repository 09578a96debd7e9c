import { useState } from 'preact/hooks';
import { Choice } from '@webclient/ui/choices';
import type { CheckedSheet } from '../routes';
import { SheetPicker } from '../study/SheetPicker';
import { text } from '../text/text';
import { maySitAt } from './attempts';
import { FormulaChoice } from './choices';
import { NumberPicker } from './NumberPicker';
import { setup } from './setup';

const SOURCES = ['bag', 'numbered', 'sheet', 'typed'] as const;

export type Source = (typeof SOURCES)[number];

/** Where a table's racks come from: the fields, and the options that they give once complete. */
export function useRacks(source: Source, onChange: (source: Source) => void) {
  const { lexicon, formula, number } = setup.value;
  const [sheet, setSheet] = useState<CheckedSheet | null>(null);
  const options = {
    bag: { formula },
    numbered: { number },
    sheet: sheet && { formula: sheet.formula, sheet: sheet.cues },
    typed: { formula, typed: true },
  }[source];
  const fields = (
    <>
      <Choice
        label={text().racksFrom}
        options={SOURCES}
        describe={(option) => text().sources[option]}
        value={source}
        onChange={onChange}
      />
      {(source === 'bag' || source === 'typed') && <FormulaChoice />}
      {source === 'numbered' && <NumberPicker />}
      {source === 'numbered' && <p class="aside">{text().tableIsAttempt}</p>}
      {source === 'sheet' && <SheetPicker onChecked={setSheet} />}
      {source === 'sheet' && sheet && (
        <p role="status">{text().sheetHolds(sheet.cues.length, sheet.total)}</p>
      )}
    </>
  );
  const mayOpen = async () => source !== 'numbered' || maySitAt(lexicon, number);
  return { options, fields, mayOpen };
}
