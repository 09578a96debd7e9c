import { Fragment } from 'preact';
import { number } from '@webclient/i18n/format';
import { Icon } from '@webclient/ui/Icon';
import { Empty } from '@webclient/ui/states';
import { page } from '../addresses';
import { Word } from '../board/Tile';
import { isTop, totalOf } from '../rules/results';
import type { Stock } from '../rules/stock';
import { SheetDownloads } from '../study/SheetDownloads';
import { points, signed } from '../text/figures';
import { text } from '../text/text';
import type { Move, View } from '../wire';
import { TurnMoves } from './Moves';
import { Played, Reasons, reasonsOf } from './Played';
import { WarningsLeft } from './Seat';

/** A move of a closed turn, shown on the board as it was then. */
export interface Viewed {
  index: number;
  move: Move;
}

interface ScoreTabProps {
  gameId: string | null;
  view: View;
  stocks: Stock[];
  viewed: Viewed | null;
  onView: (viewed: Viewed | null) => void;
}

function TurnDetails({ view, stocks, viewed, onView }: ScoreTabProps & { viewed: Viewed }) {
  const { index, move } = viewed;
  const turn = view.turns[index];
  const { board, formula } = stocks[index];
  const problem = { board, rack: turn.rack, formula, lexicon: view.lexicon.name };
  return (
    <div class="stack">
      <TurnMoves
        turn={turn}
        result={view.you?.results[index]}
        shown={move}
        onShow={(move) => onView({ index, move })}
      />
      <a href={page.analysis(problem)}>{text().analyseThis}</a>
    </div>
  );
}

export function ScoreTab(props: ScoreTabProps) {
  const { gameId, view, viewed, onView } = props;
  const results = view.you?.results;
  if (!view.turns.length) return <Empty>{text().noMoveYet}</Empty>;
  return (
    <div class="stack">
      <table class="dup-table">
        <thead>
          <tr>
            <th>{text().no}</th>
            <th>{text().drawAndTop}</th>
            <th class="figure">{text().top}</th>
            {results && <th class="figure">{text().yours}</th>}
            {results && <th class="figure">{text().negativeShort}</th>}
          </tr>
        </thead>
        <tbody>
          {view.turns.map((turn, index) => {
            const [result, open] = [results?.[index], viewed?.index === index];
            const toggle = () => onView(open ? null : { index, move: turn.placed });
            return (
              <Fragment key={index}>
                <tr>
                  <td class="tight aside">{index + 1}</td>
                  <th scope="row">
                    <button class="dup-turn" aria-expanded={open} onClick={toggle}>
                      <span class="aside">{turn.draw}</span> <Word word={turn.placed.word} />{' '}
                      {turn.placed.coord}
                    </button>
                  </th>
                  <td class="figure strong">{turn.top}</td>
                  {result && <td class="figure">{points(totalOf([result]))}</td>}
                  {result && (
                    <td class="figure">
                      {isTop(result, turn) && !result.deduction ? (
                        <span class="good" role="img" aria-label={text().found}>
                          <Icon name="check" />
                        </span>
                      ) : (
                        signed(totalOf([result]) - turn.top)
                      )}
                    </td>
                  )}
                </tr>
                {result && reasonsOf(result).length > 0 && (
                  <tr class="dup-remark">
                    <td />
                    <td colSpan={4}>
                      {result.move && <Played result={result} />}
                      <Reasons result={result} />
                    </td>
                  </tr>
                )}
                {viewed && open && (
                  <tr>
                    <td colSpan={results ? 5 : 3}>
                      <TurnDetails {...props} viewed={viewed} />
                    </td>
                  </tr>
                )}
              </Fragment>
            );
          })}
          <tr class="strong">
            <th scope="row" colSpan={2}>
              {text().total}
            </th>
            <td class="figure">{number(view.tops)}</td>
            {results && <td class="figure">{points(totalOf(results))}</td>}
            {results && <td class="figure">{signed(totalOf(results) - view.tops)}</td>}
          </tr>
        </tbody>
      </table>
      <WarningsLeft view={view} />
      <SheetDownloads gameId={gameId} view={view} />
    </div>
  );
}
