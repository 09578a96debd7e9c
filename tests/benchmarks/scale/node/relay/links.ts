/**
 * How a room's members connect to each relay. Colyseus's framing is spoken directly, so that the
 * generator costs the same for all servers.
 */

import { randomUUID } from 'node:crypto';
import { Line, post } from '../wire';

export interface Link {
  line: Line;
  send(message: Buffer): void;
}

type Join = (url: string, seats: number, hear: (message: Buffer) => void) => Promise<Link[]>;

const JOIN_ROOM = 10;
const ROOM_DATA_BYTES = 17;
/** The code, then message type 0. */
const BYTES_HEADER = Buffer.of(ROOM_DATA_BYTES, 0);

function lost(): never {
  throw new Error('The relay closed a socket.');
}

export const joinAiohttp: Join = async (url, seats, hear) => {
  const room = randomUUID();
  const lines = Array.from({ length: seats }, () => new Line(hear, lost));
  for (const line of lines) await line.open(`${url}/${room}`);
  return lines.map((line) => ({ line, send: (message) => line.send(message) }));
};

interface Reservation {
  room: { processId: string; roomId: string };
  sessionId: string;
}

export const joinColyseus: Join = async (url, seats, hear) => {
  const links: Link[] = [];
  for (let path = 'create/relay'; links.length < seats;) {
    const { room, sessionId } = await post<Reservation>(`${url}/matchmake/${path}`, {});
    const line: Line = new Line((data) => {
      if (data[0] === ROOM_DATA_BYTES) hear(data.subarray(BYTES_HEADER.length));
      else if (data[0] === JOIN_ROOM) line.send(Buffer.of(JOIN_ROOM));
      else throw new Error(`Colyseus sent code ${data[0]}: ${data.subarray(1)}`);
    }, lost);
    await line.open(`${url}/${room.processId}/${room.roomId}?sessionId=${sessionId}`);
    links.push({ line, send: (message) => line.send(Buffer.concat([BYTES_HEADER, message])) });
    path = `joinById/${room.roomId}`;
  }
  return links;
};
