import { clubText } from '../club/text/text';
import { saving } from '../download';
import { reasonsOf } from '../play/Played';
import { tableText } from '../play/text/text';
import { isMark } from '../rules/results';
import { text } from '../text/text';
import type { Result, View } from '../wire';
import { EliotDownload } from './EliotDownload';
import { LAYOUTS, sheetOf } from './sheet';

function remarksOn(result: Result): string[] {
  if (isMark(result)) return reasonsOf(result);
  const words = clubText();
  if (result.unknown.length) return [words.because(words.zero, words.invalid(result.unknown))];
  return result.solo ? [text().solo()] : [];
}

export function SheetDownloads({ gameId, view }: { gameId: string | null; view: View }) {
  const { turns, options, you } = view;
  const stem = `duplicate-${options.number ?? options.formula}`;
  const heads = [...tableText().sheetHeads, ...tableText().ownHeads];
  const own = you ? { results: you.results, heads, remarksOn } : undefined;
  return (
    <div class="cluster">
      {LAYOUTS.map((layout) => (
        <a
          key={layout}
          class="button"
          {...saving(`${stem}-${layout}.txt`, sheetOf(turns, options.formula, layout, own))}
        >
          {text().downloadSheet[layout]}
        </a>
      ))}
      {gameId && <EliotDownload gameId={gameId} view={view} />}
    </div>
  );
}
