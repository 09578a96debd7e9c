/** Holds the results that one log was credited with against those games' own logs. */

import { Discrepancy, insist } from './check';
import { attempt, type Place, type Report } from './report';

interface Claim {
  place: Place;
  game: string;
  result: object;
}

/** Either log may come first in a file, so nothing is compared until its end. */
export class Credits {
  readonly results = new Map<string, object>();
  readonly claims: Claim[] = [];

  check(report: Report): void {
    const filed = new Set(report.games.map(({ id }) => id));
    const unjudged = new Set([...report.unchecked, ...report.findings.map(({ game }) => game)]);
    for (const { game, result, place } of this.claims) {
      attempt(report, place, () => {
        if (!filed.has(game) && report.whole) throw new Discrepancy('unplayed', game);
        if (!filed.has(game) || unjudged.has(game)) report.leftOut.credits++;
        else insist('credit', this.results.get(game), result);
        // A result can be taken only once.
        this.results.delete(game);
      });
    }
  }
}
