import { boardName, type Games } from '../../games/registry';
import { score } from '../../i18n/format';
import { useNames } from '../../shell/names';
import type { RecomputedBoard } from '../report';
import { text } from '../text';

const MOST_LINES = 10;

/** A file's leaderboards are not signed, so a reader must be able to compare them with the site's. */
export function Boards({ boards, games }: { boards: RecomputedBoard[]; games: Games }) {
  const tops = boards
    .filter(({ entries }) => entries.length)
    .map((board) => ({ ...board, entries: board.entries.slice(0, MOST_LINES) }));
  const nameOf = useNames(tops.flatMap(({ entries }) => entries.map(([player]) => player)));
  if (!tops.length) return null;
  return (
    <details>
      <summary>{text().recomputed}</summary>
      <div class="recomputed">
        {tops.map(({ board, unit, entries }) => (
          <div key={board}>
            <b>{boardName(games, board)}</b>
            <ol>
              {entries.map(([player, value]) => (
                <li key={player}>
                  <bdi>{nameOf(player)}</bdi> <span class="aside">{score(value, unit)}</span>
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
    </details>
  );
}
