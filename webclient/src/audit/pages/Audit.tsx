/** The auditor's pages. They are loaded only when asked for, with the cryptography that they use. */

import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { readRecord } from '../../api/exportFile';
import { kindOf } from '../../api/ids';
import { loadGames, type Games } from '../../games/registry';
import { t } from '../../i18n/shell';
import { FILED, SERVED, type Links } from '../../moments/links';
import { BadMoment } from '../../moments/Moment';
import { stepIn, writeMoment, type Moment } from '../../moments/moment';
import { ReplayStage } from '../../pages/Game';
import { route, to } from '../../shell/router';
import { Await, useAnswer } from '../../ui/Await';
import { Guard } from '../../ui/Guard';
import { Downloads } from '../../ui/Proof';
import type { FiledGame, Report } from '../report';
import { examineServed } from '../served';
import { text } from '../text';
import { isTournament } from '../tournaments';
import './audit.css';
import { DropZone, FileState } from './DropZone';
import { FileCheck } from './FileCheck';
import { FileNames } from './FileNames';
import { Finder } from './Finder';
import { heldFile } from './heldFile';
import { Inspector } from './Inspector';
import { quorum } from './quorum';
import { QuorumForm } from './QuorumForm';
import { GameBadges, Signatures } from './Signatures';
import { Verdict } from './Verdict';

interface MomentProps {
  moment: Moment;
  games: Games;
}

interface AuditedProps extends MomentProps {
  report: Report;
  links: Links;
  /** Beside the game's id. */
  children?: ComponentChildren;
}

function AuditedGame({ moment: { game: id, step }, report, games, links, children }: AuditedProps) {
  const table = useAnswer(async () => games[kindOf(id)]?.loadTable(), [id]);
  const game = report.games.find((each) => each.id === id);
  const findings = report.findings.filter((each) => each.game === id);
  return (
    <>
      <div class="spread">
        <h1 class="game-id">
          {id} {game && <GameBadges {...{ game, report }} />}
        </h1>
        <div class="cluster">
          {!isTournament(id) && (
            <a class="button" href={links.replay(id, step)}>
              {t().replay}
            </a>
          )}
          {children}
        </div>
      </div>
      <div class="audit-columns">
        <section class="card">
          <Verdict {...{ report, games, links }} first={id} />
        </section>
        {game && <Signatures {...{ game, links }} />}
      </div>
      {game && (
        <Await answer={table}>
          {(loaded) => (
            <Guard attempt={id}>
              <Inspector {...{ game, step, findings, games, links }} Still={loaded?.Still} />
            </Guard>
          )}
        </Await>
      )}
    </>
  );
}

function ServedGame({ moment, games }: MomentProps) {
  const { game } = moment;
  const answer = useAnswer(() => examineServed(game, quorum.peek()), [game, quorum.value]);
  return (
    <div class="page">
      <Await answer={answer}>
        {(report) => (
          <AuditedGame {...{ moment, report, games }} links={SERVED}>
            {isTournament(game) && (
              <a class="button" href={to.tournament(game)}>
                {text().tournamentPage}
              </a>
            )}
            <Downloads gameId={game} />
          </AuditedGame>
        )}
      </Await>
      <section class="card">
        <QuorumForm />
      </section>
    </div>
  );
}

function FiledReplay({ game: { id, records }, step }: { game: FiledGame; step?: number }) {
  const read = useMemo(() => records.map(readRecord), [records]);
  return <ReplayStage gameId={id} records={read} step={step} links={FILED} back={to.audit()} />;
}

function GameFromFile({ moment, replay, games }: MomentProps & { replay: boolean }) {
  const { name, report } = heldFile.value ?? {};
  const game = report?.games.find(({ id }) => id === moment.game);
  if (!report || !game) {
    return (
      <div class="page">
        <h1 class="game-id">{writeMoment(moment)}</h1>
        <section class="card stack">
          <p>{report ? text().notInFile : text().fileGone}</p>
          <DropZone />
          <FileState />
        </section>
      </div>
    );
  }
  return (
    <FileNames>
      {replay && !isTournament(game.id) ? (
        <Guard attempt={game.id}>
          <FiledReplay game={game} step={moment.step} />
        </Guard>
      ) : (
        <div class="page">
          <AuditedGame {...{ moment, report, games }} links={FILED}>
            <a class="button file-name" href={to.audit()}>
              {name}
            </a>
          </AuditedGame>
        </div>
      )}
    </FileNames>
  );
}

function Front({ games }: { games: Games }) {
  return (
    <div class="page">
      <div>
        <h1>{t().audit}</h1>
        <p class="aside">{text().intro}</p>
      </div>
      <FileCheck games={games} />
      <Finder games={games} />
    </div>
  );
}

export function Page() {
  const answer = useAnswer(loadGames, []);
  const isFiled = route.value.path[1] === 'file';
  const [named, action] = route.value.path.slice(isFiled ? 2 : 1);

  function page(games: Games) {
    if (!named) return <Front games={games} />;
    const [game, ...written] = named.split(/@|%40/);
    const step = written.length ? stepIn(written.join('@')) : undefined;
    if (step === null || !game) {
      return <BadMoment start={game && (isFiled ? FILED : SERVED).audit(game)} />;
    }
    const moment = { game, step };
    if (isFiled) return <GameFromFile {...{ moment, games }} replay={action === 'replay'} />;
    return <ServedGame {...{ moment, games }} />;
  }

  return <Await answer={answer}>{page}</Await>;
}
