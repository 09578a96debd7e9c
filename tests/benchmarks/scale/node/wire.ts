/** A WebSocket that counts what it downloads, and a POST of JSON. */

import { Agent, request } from 'node:http';
import { connect, type Socket } from 'node:net';
import WebSocket from 'ws';

const agent = new Agent({ keepAlive: true, maxSockets: 64 });

/** With no body it is a GET. */
export function post<Answer>(url: string, body: object | null, token?: string): Promise<Answer> {
  const headers = { 'content-type': 'application/json', ...bearer(token) };
  return new Promise((resolve, reject) => {
    const asking = request(url, { method: body ? 'POST' : 'GET', agent, headers }, (response) => {
      const chunks: Buffer[] = [];
      response.on('data', (chunk) => chunks.push(chunk)).on('error', reject);
      const retryAfter = response.headers['retry-after'];
      response.on('end', () => {
        resolve({ ...JSON.parse(Buffer.concat(chunks).toString()), retryAfter });
      });
    });
    asking.on('error', reject).end(body ? JSON.stringify(body) : undefined);
  });
}

const bearer = (token?: string) => (token ? { authorization: `Bearer ${token}` } : {});

const inbox = Buffer.alloc(64 * 1024);

/** Node would allocate memory outside its heap for each read, and pause for long to free it. */
function connectWithInbox(url: string): Socket {
  const { hostname, port } = new URL(url);
  const callback = (size: number): boolean => {
    socket.emit('data', Buffer.from(inbox.subarray(0, size)));
    return true;
  };
  const socket = connect({
    host: hostname,
    port: Number(port),
    onread: { buffer: inbox, callback },
  });
  return socket;
}

export class Line {
  /** Messages received, on all its sockets. */
  heard = 0;
  private socket: WebSocket | null = null;
  private tcp: Socket | null = null;
  private earlierBytes = 0;

  constructor(
    private readonly onMessage: (data: Buffer) => void,
    private readonly onLoss: (code: number) => void,
  ) {}

  /** All that TCP delivered: frame headers and pings too. */
  get bytes(): number {
    return this.earlierBytes + (this.tcp?.bytesRead ?? 0);
  }

  get isOpen(): boolean {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  /** Resolves once it is open. If it never opens, that is a loss like any other. */
  open(url: string, token?: string): Promise<void> {
    this.close();
    const createConnection = () => (this.tcp = connectWithInbox(url));
    const options = { perMessageDeflate: false, headers: bearer(token), createConnection };
    const socket = (this.socket = new WebSocket(url.replace('http', 'ws'), options));
    socket.on('error', () => socket.terminate());
    socket.on('close', (code) => this.socket === socket && this.onLoss(code));
    socket.on('message', (data: Buffer) => {
      if (this.socket !== socket) return;
      this.heard++;
      this.onMessage(data);
    });
    return new Promise((resolve) => socket.once('open', resolve));
  }

  send(message: Buffer): void {
    if (this.isOpen) this.socket?.send(message);
  }

  close(): void {
    this.earlierBytes = this.bytes;
    this.socket?.close();
    this.socket = this.tcp = null;
  }
}
