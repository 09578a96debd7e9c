import { useEffect, useMemo, useState } from 'preact/hooks';
import { enqueue } from '../api/queues';
import type { Game, Queue } from '../games/game';
import { kindOf } from '../api/ids';
import { loadGame, modeName } from '../games/registry';
import { duration } from '../i18n/format';
import { t } from '../i18n/shell';
import { NameForm } from '../shell/NameForm';
import { settingsArrived } from '../shell/roaming';
import { navigationFromHere, to } from '../shell/router';
import { you } from '../shell/session';
import { playSound } from '../shell/sound';
import { Await, useAnswer } from '../ui/Await';
import { Stage } from '../ui/Stage';
import { useRenderEvery } from '../ui/useRenderEvery';
import { DeadEnd, Problem, Spinner } from '../ui/states';

const MATCH_FOUND = [0.4, 0, 660, 0.003, 0.08, 0.2, 0];

function Stopwatch({ since }: { since: number }) {
  useRenderEvery(500);
  return <>{duration(performance.now() - since)}</>;
}

function Practice({ game }: { game: Game }) {
  const table = useAnswer(() => game.loadTable(), []);
  return <Await answer={table}>{({ Practice }) => Practice && <Practice />}</Await>;
}

function Search({ name, game, queue }: { name: string; game: Game; queue: Queue }) {
  const [waiting, setWaiting] = useState<number | null>(null);
  const [error, setError] = useState<unknown>(null);
  const [practising, setPractising] = useState(false);
  const navigate = navigationFromHere();
  const since = useMemo(() => performance.now(), [error]);
  useEffect(() => {
    if (error) return;
    const seating = settingsArrived().then(() => queue.seating());
    return enqueue(name, seating, {
      onWaiting: setWaiting,
      onMatch(gameId) {
        playSound(MATCH_FOUND);
        navigate(to.game(gameId), 'replace');
      },
      onRefusal: setError,
    });
  }, [error]);
  const seeking = queue.rated ? t().seekingRival : t().seekingPlayers;
  if (practising && !error) {
    const stopwatch = (
      <span class="badge">
        <Stopwatch since={since} />
      </span>
    );
    return (
      <Stage title={seeking} tools={stopwatch}>
        <Practice game={game} />
      </Stage>
    );
  }
  return (
    <>
      {error ? (
        <>
          <Problem error={error} />
          <button class="button primary" onClick={() => setError(null)}>
            {t().tryAgain}
          </button>
        </>
      ) : (
        <div class="state">
          <Spinner />
          <p class="stopwatch">
            <Stopwatch since={since} />
          </p>
          <p role="status">
            {seeking}
            <br />
            {waiting === null ? '\u00a0' : t().othersWaiting(Math.max(0, waiting - 1))}
          </p>
        </div>
      )}
      {game.hasPractice && !error && (
        <button class="button primary large" onClick={() => setPractising(true)}>
          {t().practise}
        </button>
      )}
      <button class="button large" onClick={() => location.replace(to.home)}>
        {t().cancel}
      </button>
    </>
  );
}

function PasswordNeeded({ guest }: { guest: boolean }) {
  return (
    <>
      <p>{t().rankedNeedsPassword}</p>
      <a class="button primary large" href={to.signIn()}>
        {guest ? t().addPassword : t().signInOrRegister}
      </a>
    </>
  );
}

export function QueuePage({ queue: name }: { queue: string }) {
  const kind = kindOf(name);
  const mode = name.slice(kind.length + 1);
  const answer = useAnswer(() => loadGame(kind), [kind]);
  const account = you.value;

  function body(game: Game, queue: Queue) {
    if (queue.rated && (!account || account.guest)) return <PasswordNeeded guest={!!account} />;
    return account ? <Search key={account.player_id} {...{ name, game, queue }} /> : <NameForm />;
  }

  return (
    <Await answer={answer}>
      {(game) => {
        const queue = game.queues?.get(mode);
        if (!queue) return <DeadEnd>{t().noSuchPage}</DeadEnd>;
        return (
          <section class="page narrow card queue">
            <h1>{modeName(game, mode)}</h1>
            {body(game, queue)}
          </section>
        );
      }}
    </Await>
  );
}
