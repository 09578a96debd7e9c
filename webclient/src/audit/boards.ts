/** Counts the leaderboards again from the games' summaries, and holds the server's against them. */

import { kindOf } from '../api/ids';
import { Discrepancy, insist, type BoardRule } from './check';
import type { ShownBoard } from './contents';
import { Ranking, type Scores } from './ranking';
import { attempt, type Report } from './report';
import { type Sealing } from './sealing';

const MOST_ENTRIES = 100;

/** The games that the server had counted, without those that its rulings had struck by then. */
function countedFor({ kind, games, rulings = 0 }: ShownBoard, sealing: Sealing): string[] {
  const taken = sealing.outcomes.filter(({ game }) => kindOf(game) === kind);
  taken.splice(games + rulings);
  const ended = taken.filter(({ isRuling }) => !isRuling).map(({ game }) => game);
  const struck = new Set(taken.filter(({ isRuling }) => isRuling).map(({ game }) => game));
  const due = { games: ended.length, rulings: taken.length - ended.length };
  insist('boardCount', due, { games, rulings });
  return ended.filter((game) => !struck.has(game));
}

/** False if it cannot be counted here. */
function checkBoard(shown: ShownBoard, rule: BoardRule, sealing: Sealing, report: Report): boolean {
  const ranking = new Ranking(rule);
  for (const id of countedFor(shown, sealing)) {
    const { summary, sealed } = sealing.games.get(id) ?? {};
    if (!summary || !sealed) return false;
    const scores = summary.players.flatMap(({ player_id, score }): Scores =>
      player_id && score?.board === shown.board ? [[player_id, score]] : [],
    );
    if (rule.unit === 'rating' && scores.length > 2) return false;
    ranking.add(id, Number(sealed.leaf.split(' ')[2]), scores);
  }
  const all = ranking.entries();
  const entries = all.slice(0, MOST_ENTRIES);
  const byRank = (lines: ShownBoard['entries']) =>
    Object.fromEntries(
      lines.map(([player, score, game], index) => [`#${index + 1}`, { player, score, game }]),
    );
  insist('board', byRank(entries), byRank(shown.entries));
  insist('board', { total: all.length }, { total: shown.total });
  report.boards.push({ ...rule, board: shown.board, entries });
  return true;
}

/** A kind with a faulty game is left out, since its boards would differ for that reason alone. */
export function* checkBoards(
  boards: { shown: ShownBoard; rule?: BoardRule }[],
  sealing: Sealing,
  report: Report,
): Generator<number> {
  const faulty = report.findings.filter(({ what }) => what !== 'beyond');
  const spoilt = new Set(faulty.map(({ game }) => kindOf(game ?? '')));
  for (const { shown, rule } of boards) {
    const { board, kind } = shown;
    attempt(report, { board }, () => {
      if (kind !== kindOf(board)) throw new Discrepancy('form');
      if (!rule || spoilt.has(kind) || !checkBoard(shown, rule, sealing, report)) {
        report.leftOut.boards.push(board);
      }
    });
    yield 0;
  }
}
