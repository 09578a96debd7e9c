/** A signed-in guest on the live socket, who plays if they have a seat and otherwise watches. */

import { randomBytes, randomUUID } from 'node:crypto';
import type { Member } from '../plan';
import { msgpack, Player, type Clock } from '../play/player';
import { tally } from '../tally';
import { Line } from '../wire';
import { ask } from './api';
import { Focus } from './focus';
import type { GameEvent, Message, Snapshot } from './messages';
import { Signer, type Terms } from './signer';
import type { Sitting } from './sitting';

const OUT_OF_STEP = ['out_of_step', 'too_early', 'too_frequent'];
const RECONNECT_MS = 500;
const GATEWAY_STOPS = 1001;
const SILENCE_MS = 4000;

export class Guest implements Member {
  id = '';
  player: Player | null = null;
  readonly line = new Line(
    (data) => this.hear(msgpack.unpack(data)),
    (code) => this.reconnect(code === GATEWAY_STOPS ? 0 : RECONNECT_MS),
  );
  private token = '';
  private signer: Signer | null = null;
  private invited = {};
  private sitting: Sitting | null = null;
  /** False until the first snapshot of the sitting; what comes before is of the game before. */
  private arrived = false;
  private pieces: number[] = [];
  private focus: Focus | null = null;
  private heardAt = 0;

  constructor(
    private readonly url: string,
    private readonly signs: boolean,
  ) {}

  /** A guest who was already here goes home, and another takes their place. */
  async signIn(): Promise<void> {
    this.line.close();
    const name = `Load ${randomBytes(8).toString('hex')}`;
    const account = await this.ask<{ player_id: string; token: string }>('/auth/guest', { name });
    [this.id, this.token] = [account.player_id, account.token];
    tally.counts.guests++;
    this.signer = this.signs ? new Signer(this.id) : null;
    if (this.signer) await this.ask('/me/keys', { key: this.signer.key.toString('hex') });
    await this.connect();
  }

  ask<Answer>(path: string, body: object | null): Promise<Answer> {
    return ask<Answer>(this.url, path, body, path === '/auth/guest' ? undefined : this.token);
  }

  async open<Answer>(id: string, options: object): Promise<Answer> {
    const game = 'tetris';
    this.signer?.begin(await this.ask<Terms>('/commitments', { game, id }));
    const signature = this.signer?.request(id, { type: 'open', options });
    return this.ask('/games', { game, options, id, signature });
  }

  /** With an invitation, it is this guest's first command in that game. */
  async command(game: string, command: object, invitation?: string): Promise<void> {
    const [id, path] = [randomUUID(), `/games/${game}`];
    if (invitation) {
      this.signer?.begin(await this.ask<Terms>(`${path}/signing?invitation=${invitation}`, null));
    }
    const signature = this.signer?.request(id, command);
    await this.ask(`${path}/commands`, { ...command, id, invitation, signature });
  }

  watch(sitting: Sitting | null, invitation?: string): void {
    this.invited = invitation ? { invitation } : {};
    this.player?.freeze();
    [this.sitting, this.player, this.focus, this.arrived] = [sitting, null, null, false];
    this.askForSnapshot();
  }

  checkPulse(now: number): void {
    if (this.sitting && this.line.isOpen && now - this.heardAt > SILENCE_MS) this.reconnect();
  }

  private async connect(): Promise<void> {
    await this.line.open(`${this.url}/api/v1/ws`, this.token);
    this.askForSnapshot();
  }

  private reconnect(withinMs = RECONNECT_MS): void {
    tally.counts.reconnects++;
    this.player?.freeze();
    this.line.close();
    setTimeout(() => this.connect(), withinMs * Math.random());
  }

  private askForSnapshot(): void {
    this.player?.freeze();
    this.heardAt = Date.now();
    if (!this.sitting) return;
    this.line.send(msgpack.pack({ type: 'watch', game: this.sitting.game, ...this.invited }));
  }

  private hear(message: Message): void {
    const { sitting } = this;
    this.heardAt = Date.now();
    if (message.type === 'refused') {
      tally.refused(message.code);
      if (OUT_OF_STEP.includes(message.code) && this.player?.live) this.askForSnapshot();
    } else if (message.type === 'snapshot' && message.game_id === sitting?.game) {
      this.startFrom(message, sitting);
    } else if (message.type === 'events' && sitting && this.arrived) {
      for (const event of message.events) this.follow(event, sitting);
    } else if (message.type === 'trail') {
      this.line.send(msgpack.pack(this.signer?.follow(message)));
    } else if (message.type === 'stale') {
      tally.counts.stale++;
      this.player?.freeze();
    }
  }

  private startFrom({ view, claim, focus }: Snapshot, sitting: Sitting): void {
    this.arrived = true;
    if (view.status === 'waiting') return;
    if (view.status !== 'playing') {
      this.watch(null);
      return sitting.end();
    }
    const seat = view.seats.findIndex(({ player }) => player === this.id);
    this.pieces = view.pieces;
    this.focus = focus ? new Focus(focus, view.seats, seat) : null;
    if (seat < 0) return;
    const { board, attacks } = focus?.find((part) => part.seat === seat) ?? view.seats[seat];
    const origin = { pieces: this.pieces, handling: view.seats[seat].handling, state: board };
    this.player ??= new Player(sitting.match, seat, origin, (data) => this.line.send(data));
    this.player.sign = this.signer && this.signer.input.bind(this.signer);
    this.player.resume(origin, claim, view.clock, attacks);
    sitting.noteClock(view.clock.at);
  }

  private follow(event: GameEvent, sitting: Sitting): void {
    const { player } = this;
    switch (event.type) {
      case 'keys_played':
        if (event.seat === player?.seat) return player.echo(event);
        return sitting.match.received(event.seat, event.end);
      case 'pieces_dealt':
        this.pieces.push(...event.pieces);
        return;
      case 'garbage_sent':
        if (event.target === player?.seat) player.receive([event.arrival, event.rows, event.hole]);
        return;
      case 'clock_started':
        return this.setClock({ frame: event.frame, at: event.at }, sitting);
      case 'clock_stopped':
        return this.setClock({ frame: event.frame, at: null }, sitting);
      case 'board_advanced':
        if (event.seat !== player?.seat) return;
        tally.counts.advanced++;
        return player.advance(event.end);
      case 'checksum_differed':
        if (event.seat !== player?.seat) return;
        tally.counts.desyncs++;
        if (player.live) this.askForSnapshot();
        return;
      case 'knocked_out':
        return this.refocus(event.seat);
    }
  }

  private setClock(clock: Clock, sitting: Sitting): void {
    if (!this.player) return;
    this.player.setClock(clock);
    sitting.noteClock(clock.at);
  }

  private refocus(fallen: number): void {
    const on = this.focus?.without(fallen);
    if (!on) return;
    tally.counts.refocused++;
    this.line.send(msgpack.pack({ type: 'focus', on }));
  }
}
