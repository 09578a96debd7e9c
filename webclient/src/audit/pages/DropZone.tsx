import { useState } from 'preact/hooks';
import { Refusal } from '../../api/http';
import { Problem } from '../../ui/states';
import { useListener } from '../../ui/useListener';
import { text } from '../text';
import { heldFile, holdFiles, MOST_MEBIBYTES } from './heldFile';

/** Takes files from anywhere on the page. */
export function DropZone() {
  const [dragging, setDragging] = useState(false);
  const take = (files?: FileList | null) => holdFiles([...(files ?? [])]);

  useListener('dragover', (event) => {
    event.preventDefault();
    setDragging(true);
  });
  useListener('dragleave', () => setDragging(false));
  useListener('drop', (event) => {
    event.preventDefault();
    setDragging(false);
    take(event.dataTransfer?.files);
  });

  return (
    <div class={dragging ? 'drop-zone dragging' : 'drop-zone'}>
      <div>
        <p>{text().dropHere}</p>
        <p class="aside">{text().staysHere(MOST_MEBIBYTES)}</p>
      </div>
      <label class="button">
        {text().choose}
        <input
          type="file"
          multiple
          class="spoken-only"
          onChange={({ currentTarget }) => {
            take(currentTarget.files);
            // Otherwise choosing the same file again, once mended, would do nothing.
            currentTarget.value = '';
          }}
        />
      </label>
    </div>
  );
}

/** The file's name, and how far its check has got or why it was refused. */
export function FileState() {
  const held = heldFile.value;
  if (!held) return null;
  const isForeign = held.error instanceof Refusal && held.error.code === 'foreign_file';
  return (
    <>
      <h3 class="file-name file-heading">{held.name}</h3>
      {!held.report && !held.error && (
        <progress aria-label={text().checking} value={held.progress} />
      )}
      <Problem error={held.error} />
      {isForeign && <p class="aside">{text().noCompanion}</p>}
    </>
  );
}
