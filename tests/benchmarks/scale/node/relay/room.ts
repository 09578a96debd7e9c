/**
 * A room on a server that only relays. The generator does what Ludolog would: it deals pieces,
 * hands out garbage and starts the next match. The room and its sockets stay for all matches.
 */

import type { Plan, Room } from '../plan';
import { Match } from '../play/match';
import { msgpack, Player } from '../play/player';
import { tally } from '../tally';
import { joinAiohttp, joinColyseus, type Link } from './links';

const HANDLING = { das: 10, arr: 2, soft_drop: 20 };
const COUNTDOWN_MS = 3000;
const DEALT_AHEAD = 21;
const GARBAGE_DELAY = 20;

const below = (bound: number): number => Math.floor(Math.random() * bound);

export class RelayRoom implements Room {
  members: (Link & { player: Player | null })[] = [];
  private claim = 0;
  private match = new Match(null);
  private pieces: number[] = [];
  private players: Player[] = [];

  constructor(private readonly plan: Plan) {}

  async gather(): Promise<void> {
    const join = this.plan.server === 'colyseus' ? joinColyseus : joinAiohttp;
    const links = await join(this.plan.url, this.plan.seats, (data) => this.hear(data));
    this.members = links.map((link) => ({ ...link, player: null }));
  }

  play(): void {
    this.match = new Match(this.claim++ ? null : this.plan.cut_within);
    this.pieces = [];
    this.deal(0);
    const clock = { frame: 0, at: Date.now() + COUNTDOWN_MS };
    const origin = { pieces: this.pieces, handling: HANDLING, state: null };
    this.players = this.members.map((member, seat) => {
      const player: Player = new Player(this.match, seat, origin, (data, batch) => {
        member.send(data);
        player.echo(batch);
        this.deal(player.drawn);
      });
      player.claim = this.claim;
      player.onAttack = (rows, frame) => this.attack(player, rows, frame);
      player.onEnd = () => this.settle();
      player.setClock(clock);
      return (member.player = player);
    });
  }

  private hear(data: Buffer): void {
    const { claim, command } = msgpack.unpack(data);
    if (claim === this.claim) this.match.received(command.seat, command.end);
  }

  private deal(drawn: number): void {
    while (this.pieces.length < drawn + DEALT_AHEAD) {
      const bag = [0, 1, 2, 3, 4, 5, 6];
      while (bag.length) this.pieces.push(...bag.splice(below(bag.length), 1));
    }
  }

  private attack(attacker: Player, rows: number, frame: number): void {
    const rivals = this.players.filter((player) => player !== attacker && !player.isOut);
    rivals[below(rivals.length)]?.receive([frame + GARBAGE_DELAY, rows, below(10)]);
  }

  private settle(): void {
    if (this.players.filter((player) => !player.isOut).length > 1) return;
    this.players.forEach((player) => player.freeze());
    tally.counts.matches_ended++;
    // Long enough for the last batches to arrive.
    setTimeout(() => this.play(), 100);
  }
}
