import { useState } from 'preact/hooks';
import { canKeepClient } from '../../../shell/offline';
import { useAnswer } from '../../../ui/Await';
import { IconButton } from '../../../ui/Icon';
import { useAction } from '../../../ui/useAction';
import { page } from '../addresses';
import { setup } from '../front/setup';
import { Confirm } from '../play/Confirm';
import { Trouble } from '../play/Trouble';
import { topsOf } from '../rules/results';
import { lexiconName } from '../text/figures';
import { text } from '../text/text';
import { NUMBERED_GAMES } from '../wire';
import { HandIn } from './HandIn';
import { isPlayed, type KeptGame } from './kept';
import { forgetGame, keptGames } from './store';
import { download } from './transfers';

const AT_A_TIME = 10;

function Kept({ game, onForget }: { game: KeptGame; onForget: () => void }) {
  const { number, lexicon, turns, progress } = game;
  const [asking, setAsking] = useState(false);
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
      <IconButton
        icon="close"
        label={text().forget(number)}
        onClick={progress ? () => setAsking(true) : onForget}
      />
      {asking && (
        <Confirm
          action={text().forget(number)}
          why={text().forgetWhy}
          onConfirm={onForget}
          onClose={() => setAsking(false)}
        />
      )}
    </li>
  );
}

export function OfflineShelf() {
  const { lexicon, number: first } = setup.value;
  const last = Math.min(first + AT_A_TIME - 1, NUMBERED_GAMES);
  const numbers = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const kept = useAnswer(keptGames, []);
  const [changed, setChanged] = useState<KeptGame[]>();
  const found = kept.got?.value ?? [];
  const games = changed ?? found;
  const { run, busy, error } = useAction({ queued: true });
  const change = (work: () => Promise<void>) =>
    run(() => work().finally(() => keptGames().then(setChanged)));
  return (
    <section class="card stack dup-shelf" data-stocked={found.length > 0}>
      <h2>{text().offline}</h2>
      <p class="aside">{canKeepClient() ? text().offlineWhy : text().offlineNeedsHttps}</p>
      {games.length > 0 && (
        <ul class="rows dup-saved">
          {games.map((game) => (
            <Kept
              key={`${game.lexicon.name}/${game.number}`}
              game={game}
              onForget={() => change(() => forgetGame(game))}
            />
          ))}
        </ul>
      )}
      <Trouble error={error ?? kept.error} />
      <button
        class="button"
        aria-busy={busy}
        onClick={() => change(() => download(lexicon, numbers))}
      >
        {busy ? text().downloading : text().download(first, last)}
      </button>
    </section>
  );
}
