import { useMemo, useState } from 'preact/hooks';
import { startGame } from '@webclient/shell/play';
import { Await } from '@webclient/ui/Await';
import { Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import { page } from '../addresses';
import { MoveOnBoard } from '../board/Layout';
import { Word } from '../board/Tile';
import { LexiconChoice } from '../front/choices';
import { setup, soloOptions } from '../front/setup';
import { Subpage } from '../front/Subpage';
import { useLanguage } from '../front/useLexicons';
import type { CheckedSheet } from '../routes';
import { newStock, play, staying } from '../rules/stock';
import { text } from '../text/text';
import type { Language } from '../wire';
import { sentenceOf } from './findings';
import { given, SheetPicker } from './SheetPicker';
import { studyText } from './text/text';

function stocksBefore({ formula, cues, moves }: CheckedSheet, language: Language) {
  let stock = newStock(language, formula);
  return cues.map(({ rack }, index) => {
    const [before, placed] = [stock, moves[index]];
    stock = play(stock, { rack, placed, stays: staying(stock, rack, placed) });
    return before;
  });
}

function Findings({ sheet, language }: { sheet: CheckedSheet; language: Language }) {
  const { formula, cues, moves, findings } = sheet;
  const stocks = useMemo(() => stocksBefore(sheet, language), [sheet, language]);
  const [index, setIndex] = useState(moves.length - 1);
  const { lexicon } = setup.value;
  const problem = { board: stocks[index].board, rack: cues[index].rack, formula, lexicon };
  return (
    <div class="columns dup-findings">
      <div class="stack">
        <MoveOnBoard stock={stocks[index]} move={moves[index]} />
        <a href={page.analysis(problem)}>{text().analyseThis}</a>
      </div>
      <div class="stack">
        {findings.length > 0 && (
          <ul class="dup-notes" aria-label={text().notes}>
            {findings.map((finding, at) => (
              <li key={at}>{sentenceOf(finding)}</li>
            ))}
          </ul>
        )}
        <table class="dup-table">
          <thead>
            <tr>
              <th>{text().no}</th>
              <th>{text().drawAndWord}</th>
              <th class="figure">{text().tabs.score}</th>
              <th class="figure">{text().top}</th>
            </tr>
          </thead>
          <tbody>
            {moves.map(({ word, coord, score, top }, at) => (
              <tr key={at} class={at === index ? 'yours' : undefined}>
                <td class="tight aside">{at + 1}</td>
                <th scope="row">
                  <button class="dup-turn" aria-pressed={at === index} onClick={() => setIndex(at)}>
                    <span class="aside">{cues[at].rack}</span> <Word word={word} /> {coord}
                  </button>
                </th>
                <td class="figure strong">{score}</td>
                <td class="figure">{top === score ? '=' : top}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

interface CheckedProps {
  sheet: CheckedSheet;
  revealed: boolean;
  onToggle: () => void;
}

function Checked({ sheet, revealed, onToggle }: CheckedProps) {
  const { formula, cues, total, findings } = sheet;
  const language = useLanguage(setup.value.lexicon);
  const { run, busy, error } = useAction();
  const replay = () => startGame('duplicate', { ...soloOptions(), formula, sheet: cues });
  return (
    <section class="card stack">
      <h2>{text().modes[formula]}</h2>
      <p role="status">
        {text().sheetHolds(cues.length, total)} {text().noteCount(findings.length)}
      </p>
      <Problem error={error} />
      <div class="cluster">
        <button class="button primary" aria-busy={busy} onClick={() => run(replay)}>
          {text().playSheet}
        </button>
        <button class="button" aria-expanded={revealed} onClick={onToggle}>
          {text().showCheck}
        </button>
      </div>
      {revealed && (
        <Await answer={language}>{(it) => <Findings sheet={sheet} language={it} />}</Await>
      )}
    </section>
  );
}

export function SheetPage() {
  const [checked, setChecked] = useState<CheckedSheet | null>(null);
  // The moves stay in sight when the same sheet is checked again, but do not spoil the next one.
  const [inSight, setInSight] = useState<object | null>(null);
  const revealed = inSight === given.value;
  const toggle = () => setInSight(revealed ? null : given.value);
  return (
    <Subpage title={text().openSheet}>
      <section class="card stack">
        <p>
          {text().sheetWhy} {studyText().eliotToo}
        </p>
        <LexiconChoice />
        <SheetPicker onChecked={setChecked} />
      </section>
      {checked && <Checked sheet={checked} revealed={revealed} onToggle={toggle} />}
    </Subpage>
  );
}
