/** What the server knows of a match beyond the client's mirror, since its results depend on it. */

import { FPS, type Board } from '../engine/board';
import { unpackKeys } from '../engine/keys';
import type { Match } from '../match/match';
import type { Event } from '../match/wire';

export type Logged = Event | { type: 'fixture_set'; fixture: { delay_seconds: number } };

export class SeatAccount {
  /** One for each round. */
  boards: Board[] = [];
  sent = 0;
  /** How many seconds of the match have had a key in them, and the frame after the last. */
  busySeconds = 0;
  idleFrom = 0;
  /** How far the server has moved the board since its player's last keys. */
  awayFrames = 0;
  /** Whether it left while another board was in play. */
  conceded = false;
  /** Of the latest attack on it in this round. */
  lastArrival = 0;
}

export class Account {
  seats: SeatAccount[] = [];
  fixture: { delay_seconds: number } | null = null;
  startedAt = 0;
  stoppedAt = 0;
  pauses = 0;
  interruptions = 0;
  /** What the stops that are over have cost, by their reason. */
  readonly lostMs = { paused: 0, outage: 0, interrupted: 0 };

  constructor(readonly match: Match) {}

  get boards(): Board[] {
    return [...this.match.boards.values()];
  }

  /** Takes an event on, in the mirror too. */
  evolve(event: Logged): void {
    const { match, seats } = this;
    if (event.type === 'fixture_set') return void (this.fixture = event.fixture);
    this.noteBefore(event);
    match.evolve(event);
    if (event.type === 'board_left') {
      seats[event.seat].conceded = this.boards.some(({ outcome }) => !outcome);
    } else if (event.type === 'match_started') {
      for (const [seat, board] of match.boards) {
        (seats[seat] ??= new SeatAccount()).boards.push(board);
        seats[seat].idleFrom = seats[seat].lastArrival = 0;
      }
    }
  }

  private noteBefore(event: Event): void {
    const { match, seats } = this;
    const { frame, at, stopped } = match.clock;
    switch (event.type) {
      case 'keys_played': {
        const seat = seats[event.seat];
        seat.awayFrames = 0;
        for (const key of unpackKeys(event.start, event.keys)) {
          if (key.frame < seat.idleFrom) continue;
          seat.busySeconds++;
          seat.idleFrom = key.frame - (key.frame % FPS) + FPS;
        }
        break;
      }
      case 'board_advanced':
        seats[event.seat].awayFrames += event.end - match.board(event.seat).frame;
        break;
      case 'garbage_sent':
        seats[event.seat].sent += event.rows;
        seats[event.target].lastArrival = event.arrival;
        break;
      case 'clock_started':
        if (stopped) this.lostMs[stopped] += event.at - this.stoppedAt;
        this.startedAt ||= event.at;
        break;
      case 'clock_stopped':
        this.stoppedAt = (at ?? 0) - Math.floor(((frame - event.frame) * 1000) / FPS);
        this.pauses += Number(event.reason === 'paused');
        this.interruptions += Number(event.reason === 'interrupted');
    }
  }
}
