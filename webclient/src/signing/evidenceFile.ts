/** The file that `ludolog verify --evidence` reads; see docs/signatures.md. It holds no secret. */

import type { Evidence } from './evidence';

const FORMAT = 1;

export interface Dossier {
  player: string;
  keys: string[];
  serverKey: string;
  receipts: string[];
  games: [gameId: string, Evidence][];
}

const base64 = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

export function writeEvidenceFile({ player, keys, serverKey, receipts, games }: Dossier): string {
  return JSON.stringify({
    format: FORMAT,
    player,
    keys,
    server_key: serverKey,
    receipts,
    games: games.flatMap(([game, { commitment, contribution, requests, inputs, sealed }]) =>
      commitment
        ? {
            game,
            commitment,
            contribution,
            requests: requests.map(({ command_id, sent }) => ({ command_id, sent: base64(sent) })),
            inputs: inputs.map(base64),
            sealed: sealed && { ...sealed, proof: sealed.proof.map(base64) },
          }
        : [],
    ),
  });
}
