/** What each result is worth, and what a summary says of a match. */

import type { Score, Summary } from '@webclient/api/exportFile';
import { FPS, type Board } from '../engine/board';
import { NO_HANDICAP, STANDARD } from '../engine/custom';
import { ModernBoard } from '../engine/modern';
import { isAgainstTheClock, isSolo } from '../engine/modes';
import type { Match } from '../match/match';
import type { Unranked } from '../match/wire';
import type { Account } from './account';
import { roundsWon } from './places';

const SLACK_MS = 3000;
const SLACK_PERCENT = 2;
const MOST_EXCUSED_MS = 60_000;
const MOST_INTERRUPTIONS = 3;
const ALLOWANCE_MS = 20_000;
const FEWEST_PIECES = 5;
const FEWEST_BUSY_SECONDS = 10;

const millisecondsOf = (board: Board) => Math.floor((board.frame * 1000) / FPS);

const differs = (given: object, usual: object) =>
  JSON.stringify({ ...usual, ...given }) !== JSON.stringify(usual);

const isCustom = ({ custom, seats }: Match) =>
  differs(custom, STANDARD) || seats.some(({ handicap }) => differs(handicap, NO_HANDICAP));

function statsOf(it: Account, seat: number): Record<string, number> {
  const [{ match }, { boards, sent }] = [it, it.seats[seat]];
  const total = (figure: (board: Board) => number) =>
    boards.reduce((sum, board) => sum + figure(board), 0);
  const modern = (figure: (board: ModernBoard) => number) =>
    total((board) => (board instanceof ModernBoard ? figure(board) : 0));
  const stats = {
    frames: total(({ frame }) => frame),
    score: total(({ score }) => score),
    rows: total(({ rows }) => rows),
    level: match.board(seat).level,
    pieces: total(({ placed }) => placed),
    keys: match.seats[seat].keys,
    attack: modern(({ attack }) => attack),
    sent,
    cancelled: modern(({ cancelled }) => cancelled),
    entered: modern(({ entered }) => entered),
    pending: modern(({ garbage }) => garbage.reduce((sum, [, rows]) => sum + rows, 0)),
  };
  if (match.rules < 3) return stats;
  return {
    ...stats,
    faults: total(({ faults }) => faults),
    ...(match.first_to > 1 && { rounds: roundsWon(it, match.side(seat)) }),
    ...(isCustom(match) && { custom: 1 }),
  };
}

function whyUntimely(it: Account, board: Board, now: number): Unranked | null {
  const { match, lostMs } = it;
  const ongoing = match.clock.stopped === 'interrupted' ? now - it.stoppedAt : 0;
  const lost = lostMs.interrupted + ongoing;
  if (it.pauses) return 'paused';
  if (it.interruptions > MOST_INTERRUPTIONS || lost > ALLOWANCE_MS) return 'interrupted';
  const played = Math.floor((millisecondsOf(board) * (100 + SLACK_PERCENT)) / 100);
  const allowed = played + SLACK_MS + Math.min(lostMs.outage, MOST_EXCUSED_MS) + lost;
  return isSolo(match.mode) && now - it.startedAt > allowed ? 'slow' : null;
}

function whyUnranked(it: Account, seat: number, now: number): Unranked | null {
  const { match } = it;
  const board = match.board(seat);
  if (match.seats[seat].bot) return 'bot';
  if (isCustom(match)) return 'custom';
  if (match.teams) return 'teams';
  if (match.mode === 'versus') {
    return match.seats.filter(({ bot }) => !bot).length < 2 ? 'only_bots' : null;
  }
  if (isAgainstTheClock(match.mode) && board.outcome !== 'goal') return 'incomplete';
  return board.score ? whyUntimely(it, board, now) : 'no_score';
}

function rivalsWhoPlayed(it: Account, winner: number): string[] {
  return it.match.seats.flatMap(({ player, bot }, seat) => {
    const { rows, pieces } = statsOf(it, seat);
    const keptAtIt = pieces >= FEWEST_PIECES && it.seats[seat].busySeconds >= FEWEST_BUSY_SECONDS;
    return seat !== winner && player && !bot && (rows > 0 || keptAtIt) ? [player] : [];
  });
}

function scoreOf({ match, lostMs }: Account, seat: number, won: boolean): Score {
  const name = `tetris-${match.rated ? 'ranked' : match.mode}`;
  if (match.mode === 'versus') return { board: name, value: Number(won), cost: 1 };
  const board = match.board(seat);
  const time = millisecondsOf(board) + lostMs.interrupted;
  return { board: name, value: isAgainstTheClock(match.mode) ? time : board.score, cost: 0 };
}

export function resultOf(it: Account, seat: number, places: number[], now: number) {
  const { match } = it;
  const won = places.every((place, n) => (place === 1) === (n === seat));
  let unranked = whyUnranked(it, seat, now);
  const needsRivals = won && !unranked && match.mode === 'versus' && match.rules > 1;
  const rivals = needsRivals ? rivalsWhoPlayed(it, seat) : undefined;
  if (rivals?.length === 0) unranked = 'walkover';
  return {
    place: places[seat],
    outcome: match.board(seat).outcome,
    stats: statsOf(it, seat),
    score: unranked ? null : { ...scoreOf(it, seat, won), rivals },
    unranked,
  };
}

export function summaryOf(it: Account): Summary {
  const { match, fixture } = it;
  const { mode, status, capacity, results } = match;
  const hidesRounds = status === 'playing' && !!fixture?.delay_seconds;
  const showsRounds = match.rounds.length > 0 && match.rules > 2 && !hidesRounds;
  const players = match.seats.map(({ player, bot }, seat) => {
    const { place, stats, score } = results?.[seat] ?? {};
    const sofar = showsRounds ? { rounds: roundsWon(it, match.side(seat)) } : null;
    return { player_id: player, bot, place, stats: stats ?? sofar, score: score as Score | null };
  });
  return { mode, status, public: match.public, capacity, players };
}
