import { to } from '../../../shell/router';
import { page } from '../addresses';
import { Tile } from '../board/Tile';
import { Trouble } from '../play/Trouble';
import { TILES } from '../rules/tiles';
import { clockName, lexiconName } from '../text/figures';
import { text } from '../text/text';
import { savedName } from './SavedGames';
import { setup } from './setup';
import { useHistory } from './useHistory';
import { useStart } from './useStart';

export function Launcher() {
  const { lexicon, formula, number, seconds, pace } = setup.value;
  const { busy, error, free, numbered } = useStart();
  const latest = useHistory(lexicon).got?.value.saved[0];
  const usual = [lexiconName(lexicon), text().formulas[formula], text().paces[pace]];
  if (seconds) usual.push(clockName(seconds));
  return (
    <section class="night dup-launcher">
      <div class="dup-emblem" aria-hidden="true">
        {[...'TOP'].map((letter) => (
          <Tile key={letter} letter={letter} tiles={TILES.fr} />
        ))}
      </div>
      <div>
        <h2>{text().title}</h2>
        <p>{text().tagline}</p>
        <p class="aside">{usual.join(' · ')}</p>
        <Trouble error={error} />
      </div>
      <div class="dup-ways">
        <button class="button primary" aria-busy={busy} onClick={numbered}>
          {text().gameNo(number)}
        </button>
        <button class="button primary" aria-busy={busy} onClick={free}>
          {text().freeGame}
        </button>
        {latest && (
          <a class="button" href={to.game(latest.game_id)}>
            {text().resume} · {savedName(latest)}
          </a>
        )}
        <a class="button" href={page.hall}>
          {text().allWays}
        </a>
      </div>
    </section>
  );
}
