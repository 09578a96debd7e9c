import { useState } from 'preact/hooks';
import { useListener } from '../../ui/useListener';
import { changed, savedAs } from '../desk/desk';
import { NetName } from '../editor/NetName';
import { text } from '../text/text';
import { NewDialog } from './NewDialog';
import { OpenDialog } from './OpenDialog';
import { openFile } from './opening';
import { SaveDialog } from './SaveDialog';

const DIALOGS = { new: NewDialog, open: OpenDialog, save: SaveDialog };
type Purpose = keyof typeof DIALOGS;
const SHORTCUTS: Record<string, Purpose | undefined> = { o: 'open', s: 'save' };

export function FileBar() {
  const [purpose, setPurpose] = useState<Purpose | null>(null);
  const Shown = purpose && DIALOGS[purpose];

  useListener('keydown', (event) => {
    const asked = (event.ctrlKey || event.metaKey) && SHORTCUTS[event.key];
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
    <div class="file-bar">
      <div class="net-title">
        <NetName />
        {(changed.value || savedAs.value) && (
          <span class="badge">{changed.value ? text().draft : text().saved}</span>
        )}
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
