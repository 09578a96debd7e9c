import { useLayoutEffect, useState } from 'preact/hooks';
import { kindOf } from '../../api/ids';
import { modeName, type Games } from '../../games/registry';
import { t } from '../../i18n/shell';
import { FILED } from '../../moments/links';
import type { Report } from '../report';
import { text } from '../text';
import { isTournament } from '../tournaments';
import { DropZone, FileState } from './DropZone';
import { FileNames } from './FileNames';
import { Given } from './Given';
import { heldFile } from './heldFile';
import { QuorumForm } from './QuorumForm';
import { GameBadges, SignaturesInBrief } from './Signatures';
import { Verdict } from './Verdict';

const GAMES_AT_A_TIME = 8;

function FiledGames({ report, games }: { report: Report; games: Games }) {
  const [shown, setShown] = useState(GAMES_AT_A_TIME);
  const filed = report.games;
  useLayoutEffect(() => setShown(GAMES_AT_A_TIME), [filed]);
  return (
    <>
      <ul class="rows wrapping">
        {filed.slice(0, shown).map((game) => {
          const { id, records, summary } = game;
          const mode = summary && !isTournament(id) && modeName(games[kindOf(id)], summary.mode);
          return (
            <li key={id}>
              <div>
                <b>{id}</b> <GameBadges {...{ game, report }} />{' '}
                <span class="aside">
                  {[mode, text().recordCount(records.length)].filter(Boolean).join(' · ')}
                </span>
                <SignaturesInBrief game={game} />
              </div>
              <span class="cluster">
                <a class="button" href={FILED.audit(id)}>
                  {text().inspect}
                </a>
                {!isTournament(id) && (
                  <a class="button" href={FILED.replay(id)}>
                    {t().replay}
                  </a>
                )}
              </span>
            </li>
          );
        })}
      </ul>
      {filed.length > shown && (
        <button class="button" onClick={() => setShown(shown * 4)}>
          {text().more(filed.length - shown)}
        </button>
      )}
    </>
  );
}

export function FileCheck({ games }: { games: Games }) {
  const report = heldFile.value?.report;
  return (
    <section class="card stack" aria-label={text().checkFile}>
      <h2>{text().checkFile}</h2>
      <DropZone />
      <Given />
      <QuorumForm />
      <FileState />
      {report && (
        <FileNames>
          <Verdict {...{ report, games }} links={FILED} />
          <FiledGames {...{ report, games }} />
        </FileNames>
      )}
    </section>
  );
}
