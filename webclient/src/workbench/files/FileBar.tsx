import { useState } from 'preact/hooks';
import { useListener } from '../../ui/useListener';
import { NetName } from '../editor/NetName';
import { usePageKeys } from '../keys';
import { text } from '../text/text';
import { NewDialog } from './NewDialog';
import { OpenDialog } from './OpenDialog';
import { openFile } from './opening';
import { SaveDialog } from './SaveDialog';
import { Standing } from './Standing';

const DIALOGS = { new: NewDialog, open: OpenDialog, save: SaveDialog };
type Purpose = keyof typeof DIALOGS;
const SHORTCUTS: Record<string, Purpose | undefined> = { o: 'open', s: 'save' };

const shortcutOf = ({ ctrlKey, metaKey, key }: KeyboardEvent) =>
  (ctrlKey || metaKey) && SHORTCUTS[key];

export function FileBar() {
  const [purpose, setPurpose] = useState<Purpose | null>(null);
  const Shown = purpose && DIALOGS[purpose];

  usePageKeys((event) => {
    const asked = shortcutOf(event);
    if (!asked) return;
    event.preventDefault();
    setPurpose(asked);
  });
  useListener('dragover', (event) => event.preventDefault());
  useListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    setPurpose(null);
    void openFile(file);
  });

  return (
    // In a dialog the shortcuts do nothing, rather than open the browser's own dialogs.
    <div class="file-bar" onKeyDownCapture={(event) => shortcutOf(event) && event.preventDefault()}>
      <div class="net-title">
        <NetName />
        <Standing />
      </div>
      <div class="file-buttons">
        {(Object.keys(DIALOGS) as Purpose[]).map((name) => (
          <button key={name} class="button" onClick={() => setPurpose(name)}>
            {text().file[name]}
          </button>
        ))}
      </div>
      {Shown && <Shown onClose={() => setPurpose(null)} />}
    </div>
  );
}
