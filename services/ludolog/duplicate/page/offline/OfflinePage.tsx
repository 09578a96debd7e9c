import { useEffect, useState } from 'preact/hooks';
import { t } from '@webclient/i18n/shell';
import { lockers } from '@webclient/shell/lockers';
import { Await, useAnswer } from '@webclient/ui/Await';
import { Empty, Problem } from '@webclient/ui/states';
import { page } from '../addresses';
import { setup } from '../front/setup';
import { Ending } from '../play/Ending';
import { Play } from '../play/Play';
import { text } from '../text/text';
import { keptList } from './atHand';
import { HandIn } from './HandIn';
import type { KeptGame } from './kept';
import { OfflineGame, openedAt, type Change } from './offlineGame';
import { changeProgress, changes, keptGame, progressOf } from './store';

const TICK_MS = 200;

interface OfflinePageProps {
  lexicon: string;
  number: number;
}

interface Loaded {
  kept: KeptGame;
  game: OfflineGame;
}

async function load({ lexicon, number }: OfflinePageProps): Promise<Loaded | null> {
  const kept = await keptGame(lexicon, number);
  const words = kept && (await keptList(kept.lexicon));
  if (!kept || !words) return null;
  const { seconds, target } = setup.value;
  const fresh = { seconds, target, answers: [], open: openedAt(Date.now()) };
  const change: Change = (step) => changeProgress(kept, (stored) => step(stored ?? fresh));
  return { kept, game: new OfflineGame(kept, await change((it) => it), words, change) };
}

function NotKept() {
  const wayOut = (
    <a class="button" href={page.hall}>
      {text().allWays}
    </a>
  );
  return <Empty action={wayOut}>{text().notKept}</Empty>;
}

function Playing({ kept, game }: Loaded) {
  const [error, setError] = useState<unknown>(null);
  const [gone, setGone] = useState(false);
  useEffect(() => {
    const timer = setInterval(() => void game.callTime().catch(setError), TICK_MS);
    return () => clearInterval(timer);
  }, [game]);
  useEffect(() => {
    progressOf(kept).then((stored) => (stored ? game.follow(stored) : setGone(true)), setError);
  }, [changes.value]);

  if (gone) return <NotKept />;
  const ending = (
    <Ending sitting={game}>
      <p class="aside">{text().handInWhy}</p>
      <HandIn lexicon={kept.lexicon.name} number={kept.number} how="replace" />
    </Ending>
  );
  return (
    <Play sitting={game} badge={text().offline} ending={ending} footnote={t().keptHere}>
      <Problem error={error} />
    </Play>
  );
}

export function OfflinePage(which: OfflinePageProps) {
  return (
    <Await answer={useAnswer(() => load(which), [lockers.value.join()])}>
      {(loaded) => (loaded ? <Playing {...loaded} /> : <NotKept />)}
    </Await>
  );
}
