import { lockers } from '../../shell/lockers';
import { to } from '../../shell/router';
import { you } from '../../shell/session';
import { Dialog } from '../../ui/Dialog';
import { text } from '../text/text';
import { openFile } from './opening';
import { Drafts, Examples, SavedNets, type Choose } from './shelves';

export function OpenDialog({ onClose }: { onClose: () => void }) {
  const choose: Choose = (open) => {
    onClose();
    open();
  };
  return (
    <Dialog title={text().openNet} onClose={onClose}>
      <label class="button primary file-button">
        {text().chooseFile}
        <input
          type="file"
          class="spoken-only"
          onChange={({ currentTarget: { files } }) =>
            files?.[0] && choose(() => openFile(files[0]))
          }
        />
      </label>
      <p class="aside">{text().fileKinds}</p>
      <section class="stack close" aria-label={text().yourNets}>
        <h3>{text().yourNets}</h3>
        {you.value ? (
          <SavedNets key={you.value.player_id} choose={choose} />
        ) : (
          <a href={to.signIn()}>{text().signInToKeep}</a>
        )}
      </section>
      <Drafts key={lockers.value.join()} choose={choose} />
      <section class="stack close" aria-label={text().examples}>
        <h3>{text().examples}</h3>
        <Examples choose={choose} />
      </section>
    </Dialog>
  );
}
