/** The Colyseus peer: each room passes every message, still as bytes, to its other members. */

import type { AddressInfo } from 'node:net';
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';

class Relay extends Room {
  onCreate(): void {
    // There is no state to patch, so the timer that would do so 20 times a second is turned off.
    this.patchRate = null;
    this.onMessage(0, (client, bytes) => this.broadcastBytes(0, bytes, { except: client }));
  }
}

// It pings as rarely as Ludolog's gateway does, not every 3 s.
const transport = new WebSocketTransport({ pingInterval: 20_000 });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define('relay', Relay);
await server.listen(0, '127.0.0.1');
console.log(`http://127.0.0.1:${(transport.server?.address() as AddressInfo).port}`);
process.stdin.on('end', () => process.exit()).resume();
