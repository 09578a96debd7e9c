import { saving } from '../download';
import { text } from '../text/text';
import type { View } from '../wire';
import { LAYOUTS, sheetOf } from './sheet';

export function SheetDownloads({ view: { turns, options } }: { view: View }) {
  const stem = `duplicate-${options.number ?? options.formula}`;
  return (
    <div class="cluster">
      {LAYOUTS.map((layout) => (
        <a
          key={layout}
          class="button"
          {...saving(`${stem}-${layout}.txt`, sheetOf(turns, options.formula, layout))}
        >
          {text().downloadSheet[layout]}
        </a>
      ))}
    </div>
  );
}
