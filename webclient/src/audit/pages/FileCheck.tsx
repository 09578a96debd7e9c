import { useLayoutEffect, useState } from 'preact/hooks';
import type { Games } from '../../games/registry';
import { t } from '../../i18n/shell';
import { to } from '../../shell/router';
import { Problem } from '../../ui/states';
import { useListener } from '../../ui/useListener';
import type { FiledGame } from '../report';
import { text } from '../text';
import { isTournament } from '../tournaments';
import { heldFile, holdFile, MOST_MEBIBYTES } from './heldFile';
import { Verdict } from './Verdict';

const GAMES_AT_A_TIME = 8;

function FiledGames({ games }: { games: FiledGame[] }) {
  const [shown, setShown] = useState(GAMES_AT_A_TIME);
  useLayoutEffect(() => setShown(GAMES_AT_A_TIME), [games]);
  return (
    <>
      <ul class="rows">
        {games.slice(0, shown).map(({ id, records }) => (
          <li key={id}>
            <div>
              <b>{id}</b> <span class="aside">{text().recordCount(records.length)}</span>
            </div>
            <a class="button" href={to.filedGame(id)}>
              {text().inspect}
            </a>
            {!isTournament(id) && (
              <a class="button" href={to.filedReplay(id)}>
                {t().replay}
              </a>
            )}
          </li>
        ))}
      </ul>
      {games.length > shown && (
        <button class="button" onClick={() => setShown(shown * 4)}>
          {text().more(games.length - shown)}
        </button>
      )}
    </>
  );
}

export function FileCheck({ games }: { games: Games }) {
  const [dragging, setDragging] = useState(false);
  const held = heldFile.value;
  const take = (files?: FileList | null) => files?.[0] && void holdFile(files[0]);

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
    <section class="card stack" aria-label={text().checkFile}>
      <h2>{text().checkFile}</h2>
      <div class={dragging ? 'drop-zone dragging' : 'drop-zone'}>
        <div>
          <p>{text().dropHere}</p>
          <p class="aside">{text().staysHere(MOST_MEBIBYTES)}</p>
        </div>
        <label class="button">
          {text().choose}
          <input
            type="file"
            class="spoken-only"
            onChange={({ currentTarget }) => {
              take(currentTarget.files);
              // Otherwise choosing the same file again, once mended, would do nothing.
              currentTarget.value = '';
            }}
          />
        </label>
      </div>
      {held && <h3>{held.name}</h3>}
      {held && !held.report && !held.error && (
        <progress aria-label={text().checking} value={held.progress} />
      )}
      <Problem error={held?.error} />
      {held?.report && (
        <>
          <Verdict
            report={held.report}
            games={games}
            link={(game, record) => to.filedGame(game, { record })}
          />
          <FiledGames games={held.report.games} />
        </>
      )}
    </section>
  );
}
