/** Downloading the open net, with a word first on what the format would leave out. */

import { useState } from 'preact/hooks';
import { Problem } from '../../ui/states';
import { useAction } from '../../ui/useAction';
import { writeNet, type Format, type Written } from '../api';
import { net } from '../desk/desk';
import { text, wordFor } from '../text/text';
import { download } from './download';

const FORMATS: Format[] = ['pnml', 'txt', 'svg', 'dot'];

function Losses({ written, onAccept }: { written: Written; onAccept: () => void }) {
  return (
    <>
      <div class="claim" role="alert">
        {text().tableTextLoses}
        <ul>
          {written.warnings.map(({ code }) => (
            <li key={code}>{wordFor(text().losses, code) ?? text().otherLoss}</li>
          ))}
        </ul>
      </div>
      <button class="button" onClick={onAccept}>
        {text().downloadAnyway}
      </button>
    </>
  );
}

export function ToFile({ onStart, onDone }: { onStart: () => void; onDone: () => void }) {
  const { run, busy, error } = useAction();
  const [lossy, setLossy] = useState<{ written: Written; format: Format } | null>(null);

  function deliver(written: Written, format: Format): void {
    onStart();
    download(written.text, net.value.name, format);
    onDone();
  }

  async function write(format: Format): Promise<void> {
    onStart();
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
      <Problem error={error} />
      {lossy && (
        <Losses written={lossy.written} onAccept={() => deliver(lossy.written, lossy.format)} />
      )}
    </>
  );
}
