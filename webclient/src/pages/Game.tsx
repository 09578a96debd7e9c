import type { ComponentChildren } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { eventsOf, readGame, type LogRecord } from '../api/exportFile';
import { fetchLog } from '../api/games';
import { Refusal } from '../api/http';
import { keepInvitation } from '../api/invitations';
import type { Account } from '../api/types';
import { DelayNote } from '../games/DelayNote';
import type { LiveProps } from '../games/game';
import { kindOf } from '../api/ids';
import { loadGame, modeName } from '../games/registry';
import { isProjector, mayWatch, SPECTATOR } from '../games/watching';
import { t } from '../i18n/shell';
import { stepIn } from '../moments/moment';
import { BadMoment, PastTheEnd } from '../moments/Moment';
import { Recording } from '../moments/Recording';
import { SERVED, type Links } from '../moments/links';
import { cameFrom, route, to } from '../shell/router';
import { server, you } from '../shell/session';
import { Await, useAnswer } from '../ui/Await';
import { Stage } from '../ui/Stage';
import { Empty, Waiting } from '../ui/states';
import { Named } from './Named';

async function load(gameId: string) {
  const game = await loadGame(kindOf(gameId));
  return { game, ...(await game.loadTable()) };
}

function MembersOnly() {
  // With its query, which `to.signIn` leaves out.
  const then = location.hash.slice(to.home.length);
  const signIn = (
    <a class="button primary" href={to.ownPage('account', { then })}>
      {t().signIn}
    </a>
  );
  return <Empty action={signIn}>{t().membersOnly}</Empty>;
}

function LivePage({ gameId, invited, code }: Omit<LiveProps, 'you'>) {
  const table = useAnswer(() => load(gameId), [gameId]);
  const account = you.value;
  // A whole link that is pasted over a cut one gets another try.
  const tries = useRef(0);
  useMemo(() => keepInvitation(gameId, code) && tries.current++, [code, account]);
  const isShutOut = !account && !!server.value?.private;
  const mayLookIn = !account && !invited && !isShutOut && !isProjector();
  const { got: isOpen } = useAnswer(
    async () => mayLookIn && mayWatch(gameId, code ?? null),
    [mayLookIn, code],
  );
  const show = (you: Account) => (
    <>
      <Await answer={table}>
        {({ Live }) => (
          <Live key={`${you.player_id} ${tries.current}`} {...{ gameId, you, invited, code }} />
        )}
      </Await>
      <DelayNote />
    </>
  );
  if (isProjector()) return isShutOut ? <MembersOnly /> : show(SPECTATOR);
  if (mayLookIn && !isOpen) return <Waiting>{t().connecting}</Waiting>;
  if (isOpen?.value) return show(SPECTATOR);
  return <Named title={invited && t().pickNameToJoin}>{show}</Named>;
}

interface ReplayStageProps {
  gameId: string;
  records: LogRecord[];
  /** Where it opens. */
  step?: number;
  links: Links;
  back?: string;
  tools?: ComponentChildren;
}

export function ReplayStage({ gameId, records, step, links, back, tools }: ReplayStageProps) {
  const table = useAnswer(() => load(gameId), [gameId]);
  const events = useMemo(() => eventsOf(records), [records]);
  const steps = useMemo(() => records.flatMap(({ steps }) => steps), [records]);
  const recording = useMemo(() => ({ gameId, steps, step, links }), [gameId, steps, step, links]);
  const mode = records.at(-1)?.summary?.mode ?? '';
  if (step && step > steps.length) {
    return <PastTheEnd steps={steps.length} last={links.replay(gameId, steps.length)} />;
  }
  return (
    <Await answer={table}>
      {({ game, Replay }) => (
        <Stage
          title={modeName(game, mode)}
          badge={t().replay}
          back={back ?? cameFrom()}
          tools={tools}
        >
          <Recording.Provider value={recording}>
            <Replay gameId={gameId} events={events} />
          </Recording.Provider>
        </Stage>
      )}
    </Await>
  );
}

export function ReplayPage({ gameId, step }: { gameId: string; step?: number }) {
  const answer = useAnswer(async () => readGame(await fetchLog(gameId)), [gameId]);
  if (answer.error instanceof Refusal && answer.error.code === 'wrong_state') {
    const watch = (
      <a class="button primary" href={to.game(gameId)}>
        {t().watch}
      </a>
    );
    return <Empty action={watch}>{t().stillRunning}</Empty>;
  }
  const audit = (
    <a class="button" href={to.records(gameId)}>
      {t().audit}
    </a>
  );
  return (
    <Await answer={answer}>
      {(records) => <ReplayStage {...{ gameId, records, step }} links={SERVED} tools={audit} />}
    </Await>
  );
}

/** A game as it is played, or its replay if the address names a step. */
export function GamePage(props: Omit<LiveProps, 'you'>) {
  const [, , action, written = ''] = route.value.path;
  if (action !== 'at') return <LivePage {...props} />;
  const step = stepIn(written);
  if (!step) return <BadMoment start={to.replay(props.gameId)} />;
  return <ReplayPage gameId={props.gameId} step={step} />;
}
