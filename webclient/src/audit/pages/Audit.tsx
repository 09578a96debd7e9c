/** The auditor's pages. They are loaded only when asked for, with the cryptography that they use. */

import { useMemo } from 'preact/hooks';
import { readRecord } from '../../api/exportFile';
import { fetchLog } from '../../api/games';
import { kindOf, loadGames, type Games } from '../../games/registry';
import { t } from '../../i18n/shell';
import { ReplayStage } from '../../pages/Game';
import { route, to } from '../../shell/router';
import { Await, useAnswer } from '../../ui/Await';
import { Guard } from '../../ui/Guard';
import { Downloads } from '../../ui/Proof';
import { Empty } from '../../ui/states';
import { examine } from '../examine';
import type { FiledGame } from '../report';
import { text } from '../text';
import { isTournament } from '../tournaments';
import './audit.css';
import { FileCheck } from './FileCheck';
import { Finder } from './Finder';
import { heldFile } from './heldFile';
import { Inspector } from './Inspector';
import { Verdict } from './Verdict';

function Records({ game: { id, records }, games }: { game: FiledGame; games: Games }) {
  const table = useAnswer(async () => games[kindOf(id)]?.loadTable(), [id]);
  return (
    <Await answer={table}>
      {(loaded) => (
        <Guard attempt={id}>
          <Inspector stored={records} Still={loaded?.Still} />
        </Guard>
      )}
    </Await>
  );
}

function ServedGame({ gameId, games }: { gameId: string; games: Games }) {
  const answer = useAnswer(async () => examine(await fetchLog(gameId)), [gameId]);
  return (
    <Await answer={answer}>
      {(report) => (
        <div class="page">
          <div class="spread">
            <h1 class="game-id">{gameId}</h1>
            <div class="cluster">
              {isTournament(gameId) ? (
                <a class="button" href={to.tournament(gameId)}>
                  {text().tournamentPage}
                </a>
              ) : (
                <a class="button" href={to.replay(gameId)}>
                  {t().replay}
                </a>
              )}
              <Downloads gameId={gameId} />
            </div>
          </div>
          {report.games
            .filter(({ id }) => id === gameId)
            .map((game) => (
              <Records key={game.id} game={game} games={games} />
            ))}
          <section class="card">
            <Verdict
              report={report}
              games={games}
              link={(id, record) => to.records(id, { record })}
            />
          </section>
        </div>
      )}
    </Await>
  );
}

function FiledReplay({ game: { id, records } }: { game: FiledGame }) {
  const read = useMemo(() => records.map(readRecord), [records]);
  return <ReplayStage gameId={id} records={read} back={to.audit()} />;
}

function GameFromFile({
  gameId,
  replay,
  games,
}: {
  gameId: string;
  replay: boolean;
  games: Games;
}) {
  const held = heldFile.value;
  const game = held?.report?.games.find(({ id }) => id === gameId);
  if (!held || !game) {
    const back = (
      <a class="button" href={to.audit()}>
        {text().choose}
      </a>
    );
    return <Empty action={back}>{text().fileGone}</Empty>;
  }
  if (replay && !isTournament(gameId)) {
    return (
      <Guard attempt={gameId}>
        <FiledReplay game={game} />
      </Guard>
    );
  }
  return (
    <div class="page">
      <div class="spread">
        <h1 class="game-id">
          {gameId} <span class="badge">{held.name}</span>
        </h1>
        {!isTournament(gameId) && (
          <a class="button" href={to.filedReplay(gameId)}>
            {t().replay}
          </a>
        )}
      </div>
      <Records game={game} games={games} />
    </div>
  );
}

export function Page() {
  const answer = useAnswer(loadGames, []);
  const [, first, gameId, action] = route.value.path;

  function page(games: Games) {
    if (first === 'file')
      return <GameFromFile {...{ gameId, games }} replay={action === 'replay'} />;
    if (first) return <ServedGame gameId={first} games={games} />;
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

  return <Await answer={answer}>{page}</Await>;
}
