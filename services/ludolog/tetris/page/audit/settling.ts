/** Holds the knock-outs, the rounds and the results of a log against its boards. */

import { insist } from '@webclient/audit/check';
import type { Account, Logged } from './account';
import { isOver, knockOuts, placesInRound, placesOverRounds, roundWinner } from './places';
import type { KnockOut } from './places';
import { resultOf } from './results';

const MOVES = ['keys_played', 'board_advanced', 'board_left'];

export class Settling {
  /** Those that fell together are all placed before the first is out. */
  private falls: KnockOut[] = [];
  /** The seats that had left when a round began, and have yet to be noted in it. */
  private gone: number[] = [];
  private isNewRound = false;
  private hasMoved = false;

  constructor(private readonly it: Account) {}

  /** Before the event is taken on. */
  check(event: Logged, now: number): void {
    const { it } = this;
    this.hasMoved ||= MOVES.includes(event.type);
    if (event.type === 'knocked_out') {
      if (!this.falls.length) this.falls = knockOuts(it);
      const { seat, frame, place } = event;
      insist('place', this.falls.shift(), { seat, frame, place });
    } else if (event.type === 'round_finished') {
      this.insistIsOver(true);
      insist('place', { winner: roundWinner(it) }, { winner: event.winner });
    } else if (event.type === 'round_started') {
      this.insistIsOver(true);
      insist('place', placesOverRounds(it), null);
      this.gone = it.boards.flatMap(({ outcome }, seat) => (outcome === 'left' ? [seat] : []));
      this.isNewRound = true;
    } else if (event.type === 'board_left' && this.isNewRound) {
      insist('place', { left: this.gone.shift() }, { left: event.seat });
    } else if (event.type === 'game_finished') {
      this.insistIsOver(true);
      const places = (it.match.first_to > 1 ? placesOverRounds(it) : placesInRound(it)) ?? [];
      const results = places.map((_, seat) => resultOf(it, seat, places, now));
      insist('result', { results }, { results: event.results });
    }
  }

  /** After a step: nothing that its boards call for may be missing. */
  end(): void {
    const { match, boards } = this.it;
    const isUnsettled = boards.some(({ outcome }, n) => outcome && match.seats[n].place === null);
    insist('place', { left: this.gone.at(0) }, {});
    const isDue = match.status === 'playing' && this.hasMoved && !this.isNewRound;
    if (isDue && isUnsettled) this.insistIsOver(false);
    this.hasMoved = this.isNewRound = false;
  }

  private insistIsOver(isLogged: boolean): void {
    insist('place', knockOuts(this.it).at(0), null);
    insist('place', { over: isOver(this.it) }, { over: isLogged });
  }
}
