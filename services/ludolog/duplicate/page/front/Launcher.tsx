import { Problem } from '@webclient/ui/states';
import { page } from '../addresses';
import { Tile } from '../board/Tile';
import { hallText } from '../club/hall/text/text';
import { TILES } from '../rules/tiles';
import { clockName, lexiconName } from '../text/figures';
import { text } from '../text/text';
import { NotOds } from './NotOds';
import { setup } from './setup';
import { useStart } from './useStart';

export function Launcher() {
  const { lexicon, formula, number, seconds, pace } = setup.value;
  const { busy, error, free, numbered } = useStart();
  const usual = [lexiconName(lexicon), text().formulas[formula], text().paces[pace]];
  if (seconds) usual.push(clockName(seconds));
  return (
    <section class="night launcher dup-launcher">
      <div class="dup-emblem" aria-hidden="true">
        {[...'TOP'].map((letter) => (
          <Tile key={letter} letter={letter} tiles={TILES.fr} />
        ))}
      </div>
      <div>
        <h2>{text().title}</h2>
        <p>{text().tagline}</p>
        <p class="aside">{usual.join(' · ')}</p>
        <NotOds lexicon={lexicon} />
        <Problem error={error} />
      </div>
      <div class="dup-ways">
        <button class="button primary" aria-busy={busy} onClick={numbered}>
          {text().gameNo(number)}
        </button>
        <button class="button primary" aria-busy={busy} onClick={free}>
          {text().freeGame}
        </button>
        <a class="button" href={page.hall}>
          {text().allWays}
        </a>
        <a class="button" href={page.code()}>
          {hallText().joinByCode}
        </a>
      </div>
    </section>
  );
}
