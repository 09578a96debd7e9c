import { useEffect, useState } from 'preact/hooks';
import { t } from '@webclient/i18n/shell';
import { lockers, voidLockers } from '@webclient/shell/lockers';
import { canKeepClient } from '@webclient/shell/offline';
import { IconButton } from '@webclient/ui/Icon';
import { ask } from '@webclient/ui/Question';
import { Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import { page } from '../addresses';
import { setup } from '../front/setup';
import { topsOf } from '../rules/results';
import { lexiconName } from '../text/figures';
import { text } from '../text/text';
import { NUMBERED_GAMES } from '../wire';
import { HandIn } from './HandIn';
import { isPlayed, type KeptGame } from './kept';
import { changes, forgetGame, keptGames } from './store';
import { download } from './transfers';

const AT_A_TIME = 10;

function useKeptGames() {
  const [games, setGames] = useState<KeptGame[]>([]);
  const [error, setError] = useState<unknown>(null);
  useEffect(() => {
    keptGames().then(setGames, setError);
  }, [changes.value, lockers.value, voidLockers.value]);
  return { games: games.filter(({ locker }) => lockers.value.includes(locker)), error };
}

async function forget(game: KeptGame): Promise<void> {
  const question = { action: text().forget(game.number), why: text().forgetWhy };
  if (!game.progress || (await ask(question))) await forgetGame(game);
}

function Kept({ game, onForget }: { game: KeptGame; onForget: () => void }) {
  const { number, lexicon, turns, progress } = game;
  const answers = progress?.answers ?? [];
  const total = answers.reduce((sum, move) => sum + (move?.score ?? 0), 0);
  const tops = topsOf(turns.slice(0, answers.length));
  const address = page.offline(lexicon.name, number);
  return (
    <li>
      <div>
        <a class="strong" href={address}>
          {text().gameNo(number)}
        </a>{' '}
        <span class="aside">
          {lexiconName(lexicon.name)}
          {progress &&
            ` · ${text().progress(Math.min(answers.length + 1, turns.length), total, tops)}`}
        </span>
      </div>
      {isPlayed(game) && <HandIn lexicon={lexicon.name} number={number} how="assign" />}
      <IconButton icon="close" label={text().forget(number)} onClick={onForget} />
    </li>
  );
}

export function OfflineShelf() {
  const { lexicon, number: first } = setup.value;
  const last = Math.min(first + AT_A_TIME - 1, NUMBERED_GAMES);
  const numbers = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const { games, error: unread } = useKeptGames();
  const { run, busy, error } = useAction({ queued: true });
  // The shelf does not move from under a finger that has just asked for a download.
  const [fetched, setFetched] = useState(false);

  function fetchGames(): void {
    setFetched(fetched || !games.length);
    run(() => download(lexicon, numbers));
  }

  return (
    <section class="card stack dup-shelf" data-stocked={games.length > 0 && !fetched}>
      <h2>{text().offline}</h2>
      <p class="aside">{canKeepClient() ? text().offlineWhy : text().offlineNeedsHttps}</p>
      {games.length > 0 && (
        <ul class="rows dup-saved">
          {games.map((game) => (
            <Kept
              key={`${game.lexicon.name}/${game.number}`}
              game={game}
              onForget={() => run(() => forget(game))}
            />
          ))}
        </ul>
      )}
      {games.length > 0 && <p class="aside">{t().keptHere}</p>}
      <p class="aside">{text().downloadIsAid}</p>
      <Problem error={error ?? unread} />
      <button class="button" aria-busy={busy} onClick={fetchGames}>
        {busy ? text().downloading : text().download(first, last)}
      </button>
    </section>
  );
}
