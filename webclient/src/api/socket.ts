/** The live socket for one game: it connects, watches, and reconnects until it is closed. */

import { decode, encode } from '@msgpack/msgpack';
import type { Trail } from '../signing/inputLog';
import type { InputSigner } from '../signing/inputSigner';
import { apiUrl } from './http';
import { invitationTo, keepInvitation } from './invitations';
import { patched, type Patch } from './patches';
import type { Tagged } from './types';

const SILENCE_MS = 4000;
const RECONNECT_DELAYS_MS = [200, 400, 800, 1500];
const MOVE_MS = 1000;
const LEAVING = ['visibilitychange', 'pagehide'];
const GATEWAY_STOPS = 1001;
export const TOKEN_DIED = 4401;

export function openSocket(path: string): WebSocket {
  const url = apiUrl(path);
  url.protocol = url.protocol.replace('http', 'ws');
  return Object.assign(new WebSocket(url), { binaryType: 'arraybuffer' });
}

export function hangUp(socket: WebSocket | null): void {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
}

/** False if there is no connection to send it on. */
export function transmit(socket: WebSocket | null, message: object): boolean {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(encode(message));
  return true;
}

/** The jitter keeps a whole class from knocking at the same instant. */
export const reconnectDelay = (delays: number[], failures: number): number =>
  delays[Math.min(failures, delays.length - 1)] * (1 + Math.random() / 2);

export interface Snapshot<View, Part = unknown> {
  type: 'snapshot';
  claim: number;
  time: number;
  version: number;
  view: View;
  commitment: string;
  seed: string | null;
  /** How many milliseconds ago the game was so, if the server shows it late. */
  delay?: number;
  /** In a game too large to follow whole, the parts that this socket follows. */
  focus: Part[] | null;
  glance: Glance | null;
}

/** A rough picture of each part of a large game. */
export type Glance = (Uint8Array | null)[];

export interface Remark {
  type: 'chat';
  line_id: string;
  player_id: string;
  text: string;
  time: number;
}

export interface RematchNotice {
  type: 'rematch';
  game_id: string;
  player_id: string;
}

export interface Refused {
  type: 'refused';
  code: string;
  message: string;
  detail?: Record<string, string>;
  ends_watch?: true;
}

export type ServerMessage<View, Event, Part = unknown> =
  | Snapshot<View, Part>
  | Remark
  | RematchNotice
  | { type: 'no_rematch'; player_id: string }
  | { type: 'focus'; focus: Part[] }
  | { type: 'glance'; glance: Glance }
  | { type: 'events'; time: number; events: Event[] }
  | { type: 'confirmed'; time: number }
  | { type: 'hello'; player_id: string | null }
  | { type: 'stale' }
  | Refused;

type TrailMessage = Trail & { type: 'trail' };

/** What a game needs of its connection. */
export interface Link {
  send(command: Tagged): void;
  /** Asks for a fresh snapshot, unless one is already on its way. */
  refresh(): void;
  focus(on: number[]): void;
}

export interface Watcher<View, Event> {
  receive(message: ServerMessage<View, Event>): void;
  /** Its gateway is stopping. A snapshot from another follows in a moment, or else `disconnect`. */
  move(): void;
  /** The socket is gone. Unless the token has died, a new one is on its way. */
  disconnect(tokenDied: boolean): void;
  /** The parts of a large game that the next snapshot should hold. */
  wanted(): number[];
}

/** What a socket needs to play for someone. One that only watches has none. */
export interface Signing {
  /** Comes before watching, since a game may start as soon as its players watch. */
  sitDown(): Promise<void>;
  signer(send: (signature: object) => void): InputSigner;
}

export class GameSocket<View, Event> implements Link {
  private socket: WebSocket | null = null;
  private timer = 0;
  private moveTimer = 0;
  private failures = 0;
  private claim = 0;
  private awaitingSnapshot = false;
  private ended = false;
  private hasWatched = false;
  /** What the next patch builds on. The server sends none before a snapshot. */
  private view = {} as View;
  private readonly signer: InputSigner | undefined;

  constructor(
    private readonly gameId: string,
    private readonly watcher: Watcher<View, Event>,
    private readonly signing: Signing | null,
  ) {
    this.signer = signing?.signer((signature) =>
      transmit(this.socket, { type: 'sign', signature }),
    );
  }

  open(): void {
    const socket = (this.socket = openSocket(this.signing ? 'ws' : 'watch'));
    // A page that has lost its connection in mid-game has no time to lose, and nothing to contribute.
    const seated = this.hasWatched ? null : this.signing?.sitDown();
    socket.onopen = async () => {
      await seated;
      if (socket === this.socket) this.refresh();
    };
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      const message = decode(data) as ServerMessage<View, Event> | Patch | TrailMessage;
      if (message.type === 'trail') return this.signer?.hearTrail(message);
      this.receive(message.type === 'patch' ? patched(this.view, message) : message);
    };
    socket.onclose = ({ code }) =>
      code === GATEWAY_STOPS ? this.move() : this.lose(code === TOKEN_DIED);
    this.awaitingSnapshot = false;
    this.expectNews();
    for (const type of LEAVING) addEventListener(type, this.signIfUnseen);
  }

  /** The window hears of it after the document, where games send their last keys. */
  private readonly signIfUnseen = ({ type }: { type: string }) => {
    if (type === 'pagehide' || document.hidden) this.signer?.flush();
  };

  close(): void {
    for (const type of LEAVING) removeEventListener(type, this.signIfUnseen);
    this.signer?.flush();
    this.endMove();
    this.hangUp();
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    hangUp(this.socket);
    this.socket = null;
  }

  /** The command is signed as it is, so it must have all its keys, in the order of its log. */
  send(command: Tagged): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    const input = { type: 'input', claim: this.claim, command };
    const signature = this.signer?.add(command);
    transmit(this.socket, signature ? { ...input, signature } : input);
  }

  refresh(): void {
    if (this.awaitingSnapshot) return;
    const on = this.watcher.wanted();
    const watch = {
      type: 'watch',
      game: this.gameId,
      invitation: invitationTo(this.gameId) ?? null,
      patches: true,
    };
    this.awaitingSnapshot = transmit(this.socket, on.length ? { ...watch, on } : watch);
  }

  focus(on: number[]): void {
    transmit(this.socket, { type: 'focus', on });
  }

  say(text: string): boolean {
    return transmit(this.socket, { type: 'chat', text });
  }

  private receive(message: ServerMessage<View, Event>): void {
    if (message.type === 'snapshot') {
      keepInvitation(this.gameId, (message.view as { invitation?: string | null }).invitation);
      this.view = message.view;
      this.claim = message.claim;
      this.failures = 0;
      this.endMove();
      this.awaitingSnapshot = false;
      this.ended = message.seed !== null;
      this.hasWatched = true;
      this.signer?.hearSnapshot(message);
    }
    if (message.type === 'refused' && message.detail?.reason === 'unsigned_inputs')
      this.signer?.hearDemand();
    // Other traffic must not hide that a snapshot never came.
    if (!this.awaitingSnapshot) {
      // After the end only chat comes, so silence is no sign of trouble.
      if (this.ended) clearTimeout(this.timer);
      else this.expectNews();
    }
    this.watcher.receive(message);
  }

  private expectNews(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose(false), SILENCE_MS);
  }

  private move(): void {
    this.hangUp();
    this.moveTimer ||= setTimeout(() => {
      this.endMove();
      this.watcher.disconnect(false);
    }, MOVE_MS);
    this.open();
    this.watcher.move();
  }

  private endMove(): void {
    clearTimeout(this.moveTimer);
    this.moveTimer = 0;
  }

  private lose(tokenDied: boolean): void {
    this.hangUp();
    if (!tokenDied) {
      const delay = reconnectDelay(RECONNECT_DELAYS_MS, this.failures++);
      this.timer = setTimeout(() => this.open(), delay);
    }
    if (tokenDied || !this.moveTimer) this.watcher.disconnect(tokenDied);
  }
}
