/** A live game whose server, clock and network the test works by hand. */

import type { ServerMessage } from '../../src/api/socket';
import type { Mode } from '../../../services/ludolog/tetris/page/engine/modes';
import { LiveGame } from '../../../services/ludolog/tetris/page/match/liveGame';
import { Match } from '../../../services/ludolog/tetris/page/match/match';
import { seatMovedBy } from '../../../services/ludolog/tetris/page/match/track';
import type {
  Command,
  Event,
  KeysCommand,
  Part,
  View,
} from '../../../services/ludolog/tetris/page/match/wire';
import { deal, HANDLING } from './boards';

export function opening(mode: Mode, players: string[], pieces = deal('IOTLJSZ')): Event[] {
  const occupant = { bot: false, strength: null, ready: true, handling: HANDLING };
  return [
    { type: 'room_opened', mode, capacity: players.length, public: false },
    ...players.map((player): Event => ({ type: 'seat_taken', player, ...occupant })),
    { type: 'pieces_dealt', pieces },
    { type: 'match_started' },
    { type: 'clock_started', frame: 0, at: 0 },
  ];
}

export class ScriptedServer {
  readonly match = new Match();
  readonly client: LiveGame;
  /** What the client has sent and the server has not yet taken. */
  inbox: Command[] = [];
  refreshes = 0;
  /** The requests for boards, with their times. */
  focuses: { on: number[]; time: number }[] = [];
  /** In a large room, the other seats that the socket follows. */
  on = [1, 2, 3];
  claim = 0;
  time = 0;

  constructor(events = opening('versus', ['me', 'rival'])) {
    const link = {
      send: (command: Command) => this.inbox.push(command),
      refresh: () => this.refreshes++,
      focus: (on: number[]) => this.focuses.push({ on, time: this.time }),
    };
    // The client's own clock is far from the server's, as it is in life.
    this.client = new LiveGame('me', link, () => this.time + 987_654);
    events.forEach((event) => this.match.evolve(event));
    this.snapshot();
  }

  get batches(): KeysCommand[] {
    return this.inbox.filter((command) => command.type === 'keys');
  }

  tell(message: ServerMessage<View, Event, Part>): void {
    this.client.receive(structuredClone(message));
  }

  snapshot(): void {
    const { boards, seats, ...rest } = this.match;
    const { large } = this.match;
    const board = (seat: number) => (large ? null : (boards.get(seat)?.dump() ?? null));
    const view = { ...rest, seats: seats.map((seat, n) => ({ ...seat, board: board(n) })) };
    const focus = large ? this.parts : null;
    const glance = large ? seats.map(() => new Uint8Array(1)) : null;
    const { claim, time } = this;
    this.tell({ type: 'snapshot', claim, time, view, focus, glance, commitment: '', seed: null });
  }

  answerFocus(): void {
    this.on = this.focuses.at(-1)?.on ?? this.on;
    this.tell({ type: 'focus', focus: this.parts });
  }

  private get parts(): Part[] {
    return [0, ...this.on].map((seat) => {
      const { attacks, keys, round_keys } = this.match.seats[seat];
      return { seat, attacks, keys, round_keys, board: this.match.board(seat).dump() };
    });
  }

  private reaches(event: Event): boolean {
    if (!this.match.large || event.type === 'knocked_out' || event.type === 'board_left')
      return true;
    if (!('seat' in event)) return true;
    return [0, ...this.on].some((seat) => seat === event.seat || seat === seatMovedBy(event));
  }

  announce(...events: Event[]): void {
    events.forEach((event) => this.match.evolve(event));
    this.tell({
      type: 'events',
      time: this.time,
      events: events.filter((event) => this.reaches(event)),
    });
  }

  /** Moves the clock on without giving the client a turn. */
  sleep(frames: number): void {
    this.time = Math.ceil(((Math.floor(this.time * 0.06 + 1e-6) + frames) * 1000) / 60);
  }

  pass(frames: number): void {
    for (let frame = 0; frame < frames; frame++) {
      this.sleep(1);
      this.client.tick();
    }
  }

  /** Plays the batches received, and throws where the real server would refuse or object. */
  accept({ silently = false } = {}): void {
    for (const batch of this.batches) {
      const board = this.match.board(batch.seat);
      if (batch.start !== board.frame) throw new Error('out_of_step');
      if (batch.end > this.match.frameAt(this.time) + 15) throw new Error('too_early');
      if (batch.end - batch.start > 240 || batch.keys.length > 256) throw new Error('invalid');
      const checksums: number[] = [];
      board.listener = (notice) => notice.type === 'lock' && checksums.push(notice.checksum);
      const event: Event = { ...batch, type: 'keys_played' };
      if (silently) this.match.evolve(event);
      else this.announce(event);
      const informed = batch.seen === this.match.seats[batch.seat].attacks;
      if (informed && checksums.join() !== batch.checksums.join()) throw new Error('checksum');
    }
    this.inbox = this.inbox.filter((command) => command.type !== 'keys');
  }

  attack(rows: number, arrival: number, seat = 1, target = 0): Event {
    return {
      type: 'garbage_sent',
      seat,
      target,
      rows,
      hole: 0,
      frame: arrival - 20,
      arrival,
    };
  }
}
