/**
 * Chooses what a broadcast shows. It touches no DOM and no timer: its owner calls `advance`.
 *
 * The server delays the games but not the bulletin, whose scores, pairings and podium would give
 * away what the pictures have yet to show. So each bulletin waits here for as long as the games do.
 */

import type { Bulletin, Match } from '../tournaments/api';

/** For how long a result stays on the screen. */
export const RESULT_MS = 6000;
/** For how long a picture may go on after the bulletin has said that its game is no more. */
export const OVERTIME_MS = 20_000;
/** Bulletins that come close together replace each other, so a long delay keeps no more. */
const MOST_WAITING = 200;

/** One game on the screen. */
export interface Feature {
  /** As the bulletin last had it. */
  match: Match;
  gameId: string;
  leavesAt: number;
}

/** What a bulletin that is too new may tell of the tournament as it was at an earlier time. */
function veiled(bulletin: Bulletin, then: number): Bulletin {
  const { final_at, terms, stages, tables } = bulletin;
  if (final_at !== null && final_at - terms.appeal_seconds * 1000 <= then) return bulletin;
  const wasOpen = ({ opened_at }: Match) => opened_at !== null && opened_at <= then;
  const isContest = terms.stages[0].format === 'contest';
  return {
    ...bulletin,
    status: bulletin.standings ? 'playing' : bulletin.status,
    standings: null,
    matches: bulletin.matches.filter(wasOpen),
    stages: isContest ? stages.slice(0, 1) : [],
    tables: isContest ? tables.slice(0, 1) : [],
  };
}

export class Director {
  /** The tournament as the pictures have it. */
  bulletin: Bulletin | null = null;
  /** A match keeps its place on the screen for as long as it is shown. */
  readonly features: (Feature | null)[];
  private waiting: { dueAt: number; bulletin: Bulletin }[] = [];
  private latest: Bulletin | null = null;
  private hasCaughtUp = false;
  private readonly seen = new Set<string>();

  constructor(places: number) {
    this.features = Array.from({ length: places }, () => null);
  }

  hear(bulletin: Bulletin, now: number): void {
    if (bulletin === this.latest) return;
    this.latest = bulletin;
    // These two tell nothing of any game.
    const isPlain = bulletin.status === 'scheduled' || bulletin.status === 'cancelled';
    const delay = isPlain ? 0 : bulletin.terms.delay_seconds * 1000;
    const step = delay / MOST_WAITING;
    const dueAt = delay ? Math.ceil((now + delay) / step) * step : -Infinity;
    this.waiting = [...this.waiting.filter((it) => it.dueAt < dueAt), { dueAt, bulletin }];
  }

  /** The picture of this game has come to its end. */
  noteEnd(gameId: string, now: number): void {
    const feature = this.features.find((it) => it?.gameId === gameId);
    if (feature) feature.leavesAt = Math.min(feature.leavesAt, now + RESULT_MS);
  }

  advance(now: number): void {
    const bulletin = (this.bulletin = this.asOfThePictures(now));
    if (!bulletin) return;
    const matches = new Map(bulletin.matches.map((match) => [match.id, match]));
    this.features.forEach((feature, place) => {
      this.features[place] = feature && this.follow(feature, matches.get(feature.match.id), now);
    });
    // The organiser's choice need not wait for the delay, once its picture has begun.
    const chosen = this.featureOf(matches.get(this.latest?.chosen ?? ''));
    if (chosen) {
      const free = this.features.indexOf(null);
      const place = free < 0 ? this.features.length - 1 : free;
      if ((this.features[place]?.leavesAt ?? Infinity) === Infinity) this.features[place] = chosen;
    }
    for (const id of bulletin.featured) {
      const free = this.features.indexOf(null);
      if (free >= 0) this.features[free] = this.featureOf(matches.get(id));
    }
  }

  private asOfThePictures(now: number): Bulletin | null {
    const due = this.waiting.findLast(({ dueAt }) => dueAt <= now);
    this.waiting = this.waiting.filter(({ dueAt }) => dueAt > now);
    this.hasCaughtUp ||= !!due;
    if (this.hasCaughtUp) return due?.bulletin ?? this.bulletin;
    const first = this.waiting.at(0)?.bulletin;
    return first ? veiled(first, now - first.terms.delay_seconds * 1000) : null;
  }

  /** The same game, or the next of its series, or null once the match has been seen out. */
  private follow(feature: Feature, match: Match | undefined, now: number): Feature | null {
    feature.match = match ?? feature.match;
    if (match?.game !== feature.gameId) {
      feature.leavesAt = Math.min(feature.leavesAt, now + OVERTIME_MS);
    }
    if (now < feature.leavesAt) return feature;
    this.seen.add(feature.gameId);
    return match?.game && !this.seen.has(match.game)
      ? { match, gameId: match.game, leavesAt: Infinity }
      : null;
  }

  /** Null if it has no game to show, or is on the screen already. */
  private featureOf(match: Match | undefined): Feature | null {
    if (!match?.game || this.seen.has(match.game)) return null;
    if (this.bulletin?.terms.stages[match.stage - 1].format === 'contest') return null;
    if (this.features.some((it) => it?.match.id === match.id)) return null;
    return { match, gameId: match.game, leavesAt: Infinity };
  }
}
