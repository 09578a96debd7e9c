import { to } from '@webclient/shell/router';
import { Toggle } from '@webclient/ui/choices';
import { Problem } from '@webclient/ui/states';
import { page } from '../addresses';
import { deskText } from '../club/desk/text/text';
import { OfflineShelf } from '../offline/OfflineShelf';
import type { History } from '../routes';
import { text } from '../text/text';
import { formulaOf } from '../wire';
import { underWay } from './attempts';
import { ClockChoice, FormulaChoice, LexiconChoice, PaceChoice } from './choices';
import { NumberPicker } from './NumberPicker';
import { PastResults } from './PastResults';
import { SavedGames } from './SavedGames';
import { setup } from './setup';
import { useHistory } from './useHistory';
import { useStart } from './useStart';

function Numbered({ history }: { history?: History }) {
  const { number } = setup.value;
  const { busy, error, numbered } = useStart();
  const past = history?.numbered.filter((each) => each.number === number) ?? [];
  return (
    <section class="card stack">
      <div class="spread">
        <h2>{text().numberedGames}</h2>
        <span class="badge">{text().formulas[formulaOf(number)]}</span>
      </div>
      <NumberPicker />
      {past.length ? <PastResults numbered={past} /> : <p class="aside">{text().numberedWhy}</p>}
      {underWay(history, number) && <p>{text().resumesIt}</p>}
      <Problem error={error} />
      <button class="button primary large" aria-busy={busy} onClick={numbered}>
        {text().playNo(number)}
      </button>
    </section>
  );
}

function Free() {
  const { busy, error, free } = useStart();
  return (
    <section class="card stack">
      <h2>{text().freeGame}</h2>
      <FormulaChoice />
      <p class="aside">{text().freeWhy}</p>
      <Problem error={error} />
      <button class="button primary large" aria-busy={busy} onClick={free}>
        {text().playFree}
      </button>
    </section>
  );
}

function InClub() {
  return (
    <section class="card stack">
      <h2>{deskText().inClub}</h2>
      <p class="aside">{deskText().inClubWhy}</p>
      <div class="cluster">
        <a class="button" href={page.evening}>
          {deskText().runEvening}
        </a>
        <a class="button" href={page.code()}>
          {deskText().joinWithCode}
        </a>
        <a href={to.meetings}>{deskText().yourEvents}</a>
      </div>
    </section>
  );
}

export function Hall() {
  const { lexicon, target } = setup.value;
  const { got, error } = useHistory(lexicon);
  const history = got?.value;
  const links = [
    [page.table, text().openTable],
    [page.sheet, text().openSheet],
    [page.analysis(), text().analysis],
    [page.words, text().wordTools],
  ];
  return (
    <div class="page dup-hall dup-setup">
      <div class="spread">
        <h1>{text().title}</h1>
        <nav class="tabs" aria-label={text().title}>
          {links.map(([href, label]) => (
            <a key={href} href={href}>
              {label}
            </a>
          ))}
        </nav>
      </div>
      {history && <Problem error={error} />}
      <div class="columns">
        <Numbered history={history} />
        <Free />
        <InClub />
        {history && history.saved.length > 0 && <SavedGames saved={history.saved} />}
        <section class="card stack">
          <h2>{text().options}</h2>
          <ClockChoice />
          <PaceChoice />
          <LexiconChoice />
          <Toggle
            label={text().showTarget}
            value={target}
            onChange={(target) => setup.change({ target })}
          />
        </section>
        <OfflineShelf />
      </div>
    </div>
  );
}
