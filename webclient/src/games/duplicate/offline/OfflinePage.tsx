import { useEffect, useState } from 'preact/hooks';
import { Await, useAnswer } from '../../../ui/Await';
import { Empty } from '../../../ui/states';
import { page } from '../addresses';
import { setup } from '../front/setup';
import { Ending } from '../play/Ending';
import { Play } from '../play/Play';
import { Trouble } from '../play/Trouble';
import { text } from '../text/text';
import { HandIn } from './HandIn';
import type { Progress } from './kept';
import { OfflineGame, openedAt } from './offlineGame';
import { keepGame, keptGame, keptWords } from './store';
import { WordList } from './wordList';

const TICK_MS = 200;

interface OfflinePageProps {
  lexicon: string;
  number: number;
}

async function load({ lexicon, number }: OfflinePageProps): Promise<OfflineGame | null> {
  const game = lexicon && number ? await keptGame(lexicon, number) : undefined;
  const packed = game && (await keptWords(game.lexicon.hash));
  if (!game || !packed) return null;
  const words = await WordList.read(packed);
  const { seconds, target } = setup.value;
  const progress = game.progress ?? { seconds, target, answers: [], open: openedAt(Date.now()) };
  const save = (progress: Progress) => keepGame({ ...game, progress });
  await save(progress);
  return new OfflineGame(game, progress, words, save);
}

function Playing({ game, ...which }: OfflinePageProps & { game: OfflineGame }) {
  const [error, setError] = useState<unknown>(null);
  useEffect(() => {
    const timer = setInterval(() => void game.callTime().catch(setError), TICK_MS);
    return () => clearInterval(timer);
  }, [game]);
  const ending = (
    <Ending sitting={game}>
      <p class="aside">{text().handInWhy}</p>
      <HandIn {...which} how="replace" />
    </Ending>
  );
  return (
    <Play sitting={game} badge={text().offline} ending={ending}>
      <Trouble error={error} />
    </Play>
  );
}

export function OfflinePage(which: OfflinePageProps) {
  const wayOut = (
    <a class="button" href={page.hall}>
      {text().allWays}
    </a>
  );
  return (
    <Await answer={useAnswer(() => load(which), [])}>
      {(game) =>
        game ? <Playing {...which} game={game} /> : <Empty action={wayOut}>{text().notKept}</Empty>
      }
    </Await>
  );
}
