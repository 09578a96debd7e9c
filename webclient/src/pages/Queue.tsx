import { useEffect, useState } from 'preact/hooks';
import { enqueue } from '../api/queues';
import type { Queue } from '../games/game';
import { kindOf, loadGame, modeName } from '../games/registry';
import { duration } from '../i18n/format';
import { t } from '../i18n/shell';
import { NameForm } from '../shell/NameForm';
import { to } from '../shell/router';
import { you } from '../shell/session';
import { Await, useAnswer } from '../ui/Await';
import { DeadEnd, Problem, Spinner } from '../ui/states';

function Stopwatch() {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds((before) => before + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  return <p class="stopwatch">{duration(1000 * seconds)}</p>;
}

function Search({ name, queue }: { name: string; queue: Queue }) {
  const [waiting, setWaiting] = useState(1);
  const [error, setError] = useState<unknown>(null);

  useEffect(() => {
    if (error) return;
    return enqueue(name, queue.seating(), {
      onWaiting: setWaiting,
      onMatch: (gameId) => location.replace(to.game(gameId)),
      onRefusal: setError,
    });
  }, [error]);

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
          <Stopwatch />
          <p role="status">
            {queue.rated ? t().seekingRival : t().seekingPlayers}
            <br />
            {t().othersWaiting(Math.max(0, waiting - 1))}
          </p>
        </div>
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

  function body(queue: Queue) {
    if (queue.rated && (!account || account.guest)) return <PasswordNeeded guest={!!account} />;
    return account ? <Search key={account.player_id} name={name} queue={queue} /> : <NameForm />;
  }

  return (
    <Await answer={answer}>
      {(game) => {
        const queue = game.queues?.get(mode);
        if (!queue) return <DeadEnd>{t().noSuchPage}</DeadEnd>;
        return (
          <section class="page narrow card queue">
            <h1>{modeName(game, mode)}</h1>
            {body(queue)}
          </section>
        );
      }}
    </Await>
  );
}
