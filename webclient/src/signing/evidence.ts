/** What a browser knows at first hand of one game. Hashes and signatures are in hex. */

export interface SentRequest {
  command_id: string;
  sent: Uint8Array;
  /** It could not be signed at the time. */
  unsigned?: true;
}

export interface Sealed {
  checkpoint: string;
  index: number;
  leaf: string;
  proof: Uint8Array[];
}

export interface Evidence {
  version: 1;
  commitment: string | null;
  /** The one that the server says it has. */
  contribution: string | null;
  /** Those that the server accepted. */
  requests: SentRequest[];
  /** All that were sent, accepted or not. */
  inputs: Uint8Array[];
  /** The running digest of the inputs that the server said it had when the game ended. */
  lastCall: string | null;
  sealed: Sealed | null;
}

/** Of what is said only once, the first word stands. */
export function merged(parts: Partial<Evidence>[]): Evidence {
  const first = <Key extends keyof Evidence>(key: Key) =>
    parts.find((it) => it[key])?.[key] ?? null;
  const requests = parts.flatMap((part) => part.requests ?? []);
  return {
    version: 1,
    commitment: first('commitment'),
    contribution: first('contribution'),
    // A request that is repeated with its id is played once.
    requests: [...new Map(requests.map((request) => [request.command_id, request])).values()],
    inputs: parts.flatMap((part) => part.inputs ?? []),
    lastCall: first('lastCall'),
    sealed: first('sealed'),
  };
}
