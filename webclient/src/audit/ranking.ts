/** One leaderboard for all time, counted as docs/audit.md says. */

import type { Score } from '../api/exportFile';
import type { BoardRule } from './check';
import type { ShownBoard } from './contents';
import { afterDuel, FIRST_SKILL, ratingOf, type Skill } from './ratings';

const DAY_MS = 24 * 60 * 60 * 1000;
const MOST_WINS_A_DAY = 5;

export type Scores = [player: string, score: Score][];

interface Line {
  score: number;
  cost: number;
  /** Which of the board's results made it. */
  turn: number;
  game: string;
}

export class Ranking {
  private readonly lines = new Map<string, Line>();
  private readonly skills = new Map<string, Skill>();
  /** By day, winner and rival. */
  private readonly wins = new Map<string, number>();
  private turns = 0;

  constructor(private readonly rule: BoardRule) {}

  /** A board of ratings takes one or two scores. */
  add(game: string, time: number, scores: Scores): void {
    const isRated = this.rule.unit === 'rating';
    const skills = isRated ? this.skillsAfter(scores) : [];
    for (const [index, [player, { value, cost, rivals }]] of scores.entries()) {
      if (rivals?.length && !this.admits(Math.floor(time / DAY_MS), player, rivals)) continue;
      if (isRated) this.skills.set(player, skills[index]);
      const figures = isRated
        ? { score: ratingOf(skills[index]), cost: 0 }
        : { score: value, cost };
      const [line, old] = [{ ...figures, turn: ++this.turns, game }, this.lines.get(player)];
      this.lines.set(player, old && !isRated ? this.merged(old, line) : line);
    }
  }

  entries(): ShownBoard['entries'] {
    return [...this.lines]
      .filter(([, { score }]) => score > 0 || !this.rule.winnersOnly)
      .sort(([, one], [, other]) => this.compare(one, other))
      .map(([player, { score, game }]) => [player, score, game]);
  }

  private compare(one: Line, other: Line): number {
    const way = this.rule.unit === 'ms' ? 1 : -1;
    return way * (one.score - other.score) || one.cost - other.cost || one.turn - other.turn;
  }

  private merged(old: Line, line: Line): Line {
    if (this.rule.unit !== 'wins') return this.compare(line, old) < 0 ? line : old;
    return {
      score: old.score + line.score,
      cost: old.cost + line.cost,
      turn: line.score || line.cost ? line.turn : old.turn,
      game: old.score && !line.score ? old.game : line.game,
    };
  }

  /** A win counts if it is within the day's limit for any one of those beaten. */
  private admits(day: number, winner: string, rivals: string[]): boolean {
    const pairs = rivals.map((rival) => `${day} ${winner} ${rival}`);
    const winsOf = (pair: string) => this.wins.get(pair) ?? 0;
    if (pairs.every((pair) => winsOf(pair) >= MOST_WINS_A_DAY)) return false;
    for (const pair of pairs) this.wins.set(pair, winsOf(pair) + 1);
    return true;
  }

  /** A draw moves nobody. A loser alone never played, which is rated as a loss to an equal. */
  private skillsAfter(scores: Scores): Skill[] {
    const skills = scores.map(([player]) => this.skills.get(player) ?? FIRST_SKILL);
    const values = scores.map(([, { value }]) => value);
    return skills.map((own, index) => {
      if (scores.length === 1) return values[0] ? own : afterDuel(own, own, false);
      const lead = values[index] - values[1 - index];
      return lead ? afterDuel(own, skills[1 - index], lead > 0) : own;
    });
  }
}
