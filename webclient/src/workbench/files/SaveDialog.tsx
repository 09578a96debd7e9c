import { useState } from 'preact/hooks';
import { to } from '../../shell/router';
import { you } from '../../shell/session';
import { Dialog } from '../../ui/Dialog';
import { useAction } from '../../ui/useAction';
import { writeNet, type Format, type Written } from '../api';
import { net, savedAs } from '../desk/desk';
import { NetName } from '../editor/NetName';
import { explainRefusal } from '../text/refusals';
import { text, wordFor } from '../text/text';
import { openSaved } from './opening';
import { download, isRefusal, saveToAccount } from './saving';

const FORMATS: Format[] = ['pnml', 'txt', 'svg', 'dot'];

interface Closing {
  onClose: () => void;
}

function Refused({ error }: { error: unknown }) {
  if (!error) return null;
  return (
    <p class="problem" role="alert">
      {explainRefusal(error)}
    </p>
  );
}

function ToAccount({ onClose }: Closing) {
  const { run, busy, error } = useAction();
  const saved = savedAs.value;
  const save = (over: typeof saved) => run(() => saveToAccount(over).then(onClose));
  const copy = (
    <button class="button" aria-busy={busy} onClick={() => save(null)}>
      {text().saveCopy}
    </button>
  );
  if (saved && isRefusal(error, 'out_of_step')) {
    const latest = { ...saved, revision: Number(error.detail.revision) };
    return (
      <>
        <p class="problem" role="alert">
          {text().savedElsewhere}
        </p>
        {copy}
        <button
          class="button"
          onClick={() => void openSaved(saved.netId, net.value.name).then(onClose)}
        >
          {text().openTheirs}
        </button>
        <button class="button danger" onClick={() => save(latest)}>
          {text().overwrite}
        </button>
      </>
    );
  }
  return (
    <>
      <Refused error={error} />
      <div class="pair">
        <button class="button primary" autofocus aria-busy={busy} onClick={() => save(saved)}>
          {text().saveToAccount}
        </button>
        {saved && copy}
      </div>
    </>
  );
}

function Losses({ written, onAccept }: { written: Written; onAccept: () => void }) {
  return (
    <>
      <div class="claim" role="alert">
        {text().tableTextLoses}
        <ul>
          {written.warnings.map(({ code, message }) => (
            <li key={code}>{wordFor(text().losses, code) ?? message}</li>
          ))}
        </ul>
      </div>
      <button class="button" onClick={onAccept}>
        {text().downloadAnyway}
      </button>
    </>
  );
}

function ToFile({ onClose }: Closing) {
  const { run, busy, error } = useAction();
  const [lossy, setLossy] = useState<{ written: Written; format: Format } | null>(null);

  function deliver(written: Written, format: Format): void {
    download(written.text, format);
    onClose();
  }

  async function write(format: Format): Promise<void> {
    setLossy(null);
    const written = await writeNet(net.value, format);
    if (written.warnings.length) setLossy({ written, format });
    else deliver(written, format);
  }

  return (
    <>
      <ul class="choices examples" aria-busy={busy}>
        {FORMATS.map((format) => (
          <li key={format}>
            <button class="choice" onClick={() => run(() => write(format))}>
              <bdi>{text().formats[format][0]}</bdi>
              <span class="aside">{text().formats[format][1]}</span>
            </button>
          </li>
        ))}
      </ul>
      <Refused error={error} />
      {lossy && (
        <Losses written={lossy.written} onAccept={() => deliver(lossy.written, lossy.format)} />
      )}
    </>
  );
}

export function SaveDialog({ onClose }: Closing) {
  return (
    <Dialog title={text().saveNet} onClose={onClose}>
      <label class="field">
        <span>{text().netName}</span>
        <NetName />
      </label>
      {you.value ? (
        <ToAccount onClose={onClose} />
      ) : (
        <a href={to.signIn()}>{text().signInToKeep}</a>
      )}
      <h3>{text().asFile}</h3>
      <ToFile onClose={onClose} />
    </Dialog>
  );
}
