/** All the rooms: it opens them one after another, and takes a census of their members. */

import { setTimeout as sleep } from 'node:timers/promises';
import { LudologRoom } from './ludolog/room';
import type { Member, Plan, Room } from './plan';
import { RelayRoom } from './relay/room';

const CENSUS_MS = 250;
const GATHERING_AT_ONCE = 16;

export class Crowd {
  readonly rooms: Room[] = [];
  private census = { taken: 0, playing: 0, counting_down: 0 };
  private before = new Map<Member, { bytes: number; heard: number }>();

  constructor(private readonly plan: Plan) {
    setInterval(() => this.takeCensus(), CENSUS_MS);
  }

  /** Connects the members of so many more rooms, who do not play yet. */
  async gather(count: number): Promise<void> {
    const Kind = this.plan.server === 'ludolog' ? LudologRoom : RelayRoom;
    const waiting = Array.from({ length: count }, () => new Kind(this.plan));
    this.rooms.push(...waiting);
    const work = async () => {
      for (let room; (room = waiting.pop());) await room.gather();
    };
    await Promise.all(Array.from({ length: GATHERING_AT_ONCE }, work));
  }

  /** Starts some of the rooms at random times, which spreads the phases of their batches. */
  async start(first: number, count: number, seconds: number): Promise<void> {
    for (const room of this.rooms.slice(first, first + count)) {
      setTimeout(() => room.play(), Math.random() * seconds * 1000);
    }
    await sleep(seconds * 1000);
  }

  reset(): void {
    this.census = { taken: 0, playing: 0, counting_down: 0 };
    this.before = new Map(
      this.members.map((member) => [
        member,
        { bytes: member.line.bytes, heard: member.line.heard },
      ]),
    );
  }

  report() {
    const { taken, playing, counting_down } = this.census;
    const downloads = [...this.before].map(([{ line }, { bytes, heard }]) => ({
      bytes: line.bytes - bytes,
      heard: line.heard - heard,
    }));
    return {
      sockets: this.members.filter(({ line }) => line.isOpen).length,
      playing: playing / taken,
      counting_down: counting_down / taken,
      viewers: downloads.length,
      bytes_received: downloads.reduce((sum, { bytes }) => sum + bytes, 0),
      most_bytes_received: Math.max(0, ...downloads.map(({ bytes }) => bytes)),
      messages_received: downloads.reduce((sum, { heard }) => sum + heard, 0),
    };
  }

  private get members(): Member[] {
    return this.rooms.flatMap((room) => room.members);
  }

  private takeCensus(): void {
    const now = Date.now();
    this.census.taken++;
    for (const room of this.rooms) {
      for (const { player } of room.members) {
        if (!player?.live || player.isOut || player.clock.at === null) continue;
        if (player.clock.at <= now) this.census.playing++;
        else this.census.counting_down++;
      }
    }
  }
}
