/** The socket that a signed-in page keeps open, for presence, challenges and the room it is in. */
import { decode } from '@msgpack/msgpack';
import type { LastingRoom } from './rooms';
import { hangUp, openSocket, reconnectDelay, TOKEN_DIED, transmit } from './socket';
import type { Refused, Remark } from './socket';

const RECONNECT_DELAYS_MS = [200, 400, 800, 1500, 3000];
const FAILURES_UNTIL_DOUBT = 8;
const PATIENCE_MS = 8000;
/** How long the server may be silent before it is asked whether it is still there. */
const QUIET_MS = { inRoom: 5000, elsewhere: 45_000 };

export interface Whereabouts {
  room: string | null;
  playing: boolean;
  /** Whether the page shows who is online. */
  people: boolean;
}

export interface Person {
  player_id: string;
  doing: 'online' | 'queueing' | 'playing' | null;
  room_id: string | null;
}

export interface Challenge {
  room_id: string;
  player_id: string;
  game: string;
  until: number;
}

export interface Inbox {
  hidden: boolean;
  blocked: string[];
  requests: string[];
  challenges: Challenge[];
}

export interface Friends {
  friends: Person[];
  asked: string[];
}

export interface Online {
  total: number;
  queues: Record<string, number>;
  players: Person[];
}

export type News =
  | { type: 'hello'; player_id: string }
  | ({ type: 'inbox' } & Inbox)
  | ({ type: 'friends' } & Friends)
  | ({ type: 'online' } & Online)
  | { type: 'room'; room: LastingRoom }
  | { type: 'lines'; room_id: string; lines: Omit<Remark, 'type'>[] }
  | (Remark & { room_id: string })
  | (Omit<Refused, 'type'> & { type: 'turned_away'; room_id: string })
  | Refused
  | { type: 'alive' | 'pong' | 'stale' };

export interface Listener {
  receive(news: News): void;
  /** A new socket is on its way. `inDoubt` says that the token may have died. */
  disconnect(inDoubt: boolean): void;
}

export class NewsSocket {
  private socket: WebSocket | null = null;
  private timer = 0;
  private failures = 0;
  private at: Whereabouts = { room: null, playing: false, people: false };

  constructor(private readonly listener: Listener) {}

  open(): void {
    this.close();
    const socket = (this.socket = openSocket('news'));
    socket.onopen = () => this.move(this.at);
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => this.receive(decode(data) as News);
    socket.onclose = ({ code }) => this.lose(code === TOKEN_DIED);
    this.after(PATIENCE_MS, () => this.lose(false));
  }

  close(): void {
    clearTimeout(this.timer);
    hangUp(this.socket);
    this.socket = null;
  }

  move(at: Whereabouts): void {
    this.at = at;
    transmit(this.socket, { type: 'at', ...at });
  }

  say(text: string): boolean {
    return transmit(this.socket, { type: 'chat', text });
  }

  /** A browser may take minutes to notice by itself that a connection is gone. */
  probe(): void {
    if (transmit(this.socket, { type: 'ping', at: 0 }))
      this.after(PATIENCE_MS, () => this.lose(false));
  }

  private receive(news: News): void {
    if (news.type === 'stale') return this.lose(false);
    if (news.type === 'inbox') this.failures = 0;
    // What was refused may have been the page's latest move.
    if (news.type === 'refused' && news.code === 'too_frequent')
      setTimeout(() => this.move(this.at), QUIET_MS.inRoom);
    this.after(this.at.room ? QUIET_MS.inRoom : QUIET_MS.elsewhere, () => this.probe());
    this.listener.receive(news);
  }

  private lose(tokenDied: boolean): void {
    this.close();
    this.after(reconnectDelay(RECONNECT_DELAYS_MS, this.failures++), () => this.open());
    // A browser hides why a socket was turned away.
    this.listener.disconnect(tokenDied || this.failures % FAILURES_UNTIL_DOUBT === 0);
  }

  private after(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, ms);
  }
}
