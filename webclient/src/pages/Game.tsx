import { fetchEvents } from '../api/games';
import { Refusal } from '../api/http';
import { kindOf, loadGame } from '../games/registry';
import { t } from '../i18n/shell';
import { NameForm } from '../shell/NameForm';
import { to } from '../shell/router';
import { you } from '../shell/session';
import { Await, useAnswer } from '../ui/Await';
import { Empty } from '../ui/states';

const loadTable = async (gameId: string) => (await loadGame(kindOf(gameId))).loadTable();

export function GamePage({ gameId, invited }: { gameId: string; invited: boolean }) {
  const table = useAnswer(() => loadTable(gameId), [gameId]);
  const account = you.value;
  if (!account) {
    return (
      <section class="page narrow card stack">
        <h1>{invited ? t().pickNameToJoin : t().pickName}</h1>
        <NameForm invitedTo={invited ? gameId : undefined} />
      </section>
    );
  }
  return (
    <Await answer={table}>
      {({ Live }) => <Live gameId={gameId} you={account} invited={invited} />}
    </Await>
  );
}

export function ReplayPage({ gameId }: { gameId: string }) {
  const answer = useAnswer(() => Promise.all([loadTable(gameId), fetchEvents(gameId)]), [gameId]);
  if (answer.error instanceof Refusal && answer.error.code === 'wrong_state') {
    const watch = (
      <a class="button primary" href={to.game(gameId)}>
        {t().watch}
      </a>
    );
    return <Empty action={watch}>{t().stillRunning}</Empty>;
  }
  return (
    <Await answer={answer}>
      {([{ Replay }, events]) => <Replay gameId={gameId} events={events} />}
    </Await>
  );
}
