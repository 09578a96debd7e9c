/** Who is knocked out, when a round is over, and in what order its players stand. */

import type { Account } from './account';

const MOST_DRAWS = 3;
/** So far past `first_to`, a lead of one round is enough. */
const MOST_EXTRA_WINS = 10;

export interface KnockOut {
  seat: number;
  frame: number;
  place: number;
}

const seatsOf = ({ match }: Account) => [...match.seats.keys()];
const standing = (it: Account) => seatsOf(it).filter((n) => it.match.seats[n].place === null);
const stayers = (it: Account) => seatsOf(it).filter((n) => it.match.board(n).outcome !== 'left');
const sidesOf = ({ match }: Account, seats: number[]) => new Set(seats.map((n) => match.side(n)));
const rankAmong = (merits: number[], own: number) => 1 + merits.filter((it) => it > own).length;

export const roundsWon = ({ match }: Account, side: number): number =>
  match.rounds.filter((winner) => winner === side).length;

/** Bots are not left to fight it out, unless a tournament's rehearsal needs their places. */
const matters = ({ match, fixture }: Account, seats: number[]) =>
  !!fixture || seats.some((n) => match.seats[n].player);

const isDeserted = (it: Account) => sidesOf(it, stayers(it)).size < 2 || !matters(it, stayers(it));

/** A fall counts once every surviving board has passed its frame. The last to fall stay in. */
export function knockOuts(it: Account): KnockOut[] {
  if (it.match.mode !== 'versus') return [];
  const boards = standing(it).map((seat) => ({ seat, board: it.match.board(seat) }));
  const passed = Math.min(...boards.map(({ board }) => (board.outcome ? Infinity : board.frame)));
  const falls = boards
    .filter(({ board }) => board.outcome && board.frame < passed)
    .map(({ seat, board }) => ({ seat, frame: board.frame }))
    .sort((one, other) => one.frame - other.frame);
  return falls
    .map((fall) => {
      const fallen = falls.filter(({ frame }) => frame <= fall.frame).length;
      return { ...fall, place: boards.length - fallen + 1 };
    })
    .filter(({ place }) => place > 1);
}

/** For the players, all of whom are out: no bot that is still in play has one to overtake. */
function isRaceDecided({ match, boards, seats }: Account): boolean {
  const chasing = boards.filter(({ outcome }) => !outcome);
  const isBehind = (n: number) =>
    boards[n].outcome !== 'time' && chasing.every(({ score }) => boards[n].score < score);
  const isSettled = (n: number) => !match.seats[n].player || seats[n].conceded || isBehind(n);
  return !chasing.length || boards.every((_, n) => isSettled(n));
}

export function isOver(it: Account): boolean {
  const { match, boards } = it;
  if (match.mode !== 'versus') {
    const isPlayed = boards.some(({ outcome }, n) => !outcome && match.seats[n].player);
    return !isPlayed && (match.rules === 1 || isRaceDecided(it));
  }
  return (
    boards.every(({ outcome }) => outcome) ||
    sidesOf(it, standing(it)).size === 1 ||
    (match.first_to > 1 ? isDeserted(it) : !matters(it, standing(it)))
  );
}

function racePlaces({ match, boards, seats }: Account): number[] {
  const scores = boards.map(({ score }) => score);
  if (match.rules === 1) return scores.map((score) => rankAmong(scores, score));
  const isAhead = (other: number, own: number) =>
    !boards[other].outcome ||
    (Number(seats[own].conceded) - Number(seats[other].conceded) || scores[other] - scores[own]) >
      0;
  return boards.map((_, n) => 1 + boards.filter((_, m) => m !== n && isAhead(m, n)).length);
}

function teamPlaces({ match }: Account): number[] {
  const merits = new Map<number | null, number>();
  for (const { team, place } of match.seats) {
    merits.set(team, Math.max(merits.get(team) ?? -Infinity, -(place ?? 1)));
  }
  return match.seats.map(({ team }) => rankAmong([...merits.values()], merits.get(team) ?? 0));
}

/** Since version 2, where a game ends undecided, each gets the lowest place still open to it. */
export function placesInRound(it: Account): number[] {
  const { match } = it;
  if (match.mode !== 'versus') return racePlaces(it);
  const places = match.teams ? teamPlaces(it) : match.seats.map(({ place }) => place ?? 1);
  const outcomes = standing(it).map((n) => match.board(n).outcome);
  const isDraw = !outcomes.includes(null) && outcomes.some((outcome) => outcome !== 'left');
  if (match.rules === 1 || match.first_to > 1 || isDraw) return places;
  return places.map((place) => Math.max(place, sidesOf(it, standing(it)).size));
}

export function roundWinner(it: Account): number | null {
  const places = placesInRound(it);
  const first = (seats: number[]) => [
    ...sidesOf(
      it,
      seats.filter((n) => places[n] === 1),
    ),
  ];
  const sides = first(seatsOf(it)).length > 1 ? first(stayers(it)) : first(seatsOf(it));
  return sides.length === 1 ? sides[0] : null;
}

/** Null while the match goes on. */
export function placesOverRounds(it: Account): number[] | null {
  const { first_to: firstTo, win_by: winBy, rounds } = it.match;
  const sides = [...sidesOf(it, seatsOf(it))];
  const [best, second] = sides.map((side) => roundsWon(it, side)).sort((a, b) => b - a);
  const isWon = best >= firstTo && (best - second >= winBy || best >= firstTo + MOST_EXTRA_WINS);
  const draws = rounds.filter((winner) => winner === null).length;
  if (!isWon && !isDeserted(it) && draws < MOST_DRAWS) return null;
  // In a match that nobody has won, having stayed counts for more than any number of rounds.
  const stayed = sidesOf(it, isWon ? [] : stayers(it));
  const meritOf = (side: number) => roundsWon(it, side) + (stayed.has(side) ? best + 1 : 0);
  return seatsOf(it).map((n) => rankAmong(sides.map(meritOf), meritOf(it.match.side(n))));
}
