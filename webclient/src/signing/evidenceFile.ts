/** The file that `ludolog verify --evidence` reads; see docs/signatures.md. It holds no secret. */

import type { Evidence } from './evidence';

const FORMAT = 1;
/** `verify` reads up to 64 MiB, which leaves room for the longest game. */
const FULL = 32 * 2 ** 20;

export interface Dossier {
  player: string;
  keys: string[];
  serverKey: string;
  receipts: string[];
  games: [gameId: string, Evidence][];
}

const base64 = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

function written(game: string, { commitment, contribution, requests, inputs, sealed }: Evidence) {
  return {
    game,
    commitment,
    contribution,
    requests: requests.map((request) => ({ ...request, sent: base64(request.sent) })),
    inputs: inputs.map(base64),
    sealed: sealed && { ...sealed, proof: sealed.proof.map(base64) },
  };
}

/** One file, unless the games are too many for one. */
export function writeEvidenceFiles(dossier: Dossier, full = FULL): string[] {
  const { player, keys, serverKey, receipts } = dossier;
  const files: object[][] = [[]];
  let size = 0;
  for (const [game, evidence] of dossier.games) {
    if (!evidence.commitment) continue;
    if (size >= full) {
      files.push([]);
      size = 0;
    }
    const entry = written(game, evidence);
    files[files.length - 1].push(entry);
    size += JSON.stringify(entry).length;
  }
  const head = { format: FORMAT, player, keys, server_key: serverKey || null, receipts };
  return files.map((games) => JSON.stringify({ ...head, games }));
}
