/** Requests to the gateway. The token stays in its HttpOnly cookie, out of this code's reach. */

const RETRY_DELAYS_MS = [250, 500, 1000, 2000, 3000];
const TIMEOUT_MS = 15_000;
const UNAVAILABLE = 503;
const TOO_FREQUENT = 429;
/** A wait that the server asks for is sat out up to this long, and then shown as a refusal. */
const LONGEST_WAIT_MS = 5000;
const LONGEST_WAITS_MS = 12_000;

/** Tabs share the cookie, so each request says whom its page shows, for the server to check. */
export const SHOWN_PLAYER = 'Ludolog-Player';
export const NOBODY = 'none';

/** For a request that is one of several steps, between which the account may change. */
export const actingFor = (player: string) => ({ [SHOWN_PLAYER]: player });

/** The session fills this in. */
export const page = {
  /** The id of the account that is shown, or undefined until the server has said who is there. */
  shows: (): string | undefined => undefined,
  catchUp: (): void => undefined,
};

export class Refusal extends Error {
  constructor(
    readonly code: string,
    message = code,
    readonly detail: Record<string, string | undefined> = {},
  ) {
    super(message);
  }
}

export const reasonOf = (error: unknown): string | undefined =>
  error instanceof Refusal ? error.detail.reason : undefined;

export const isAccountChange = (error: unknown): boolean => reasonOf(error) === 'account_changed';

export type Query = Record<string, string | number | undefined>;

export function apiUrl(path: string, query: Query = {}): URL {
  const url = new URL(`api/v1/${path}`, document.baseURI);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  return url;
}

async function refusalOf(response: Response): Promise<Refusal> {
  try {
    const { error } = (await response.json()) as { error: Refusal };
    return new Refusal(error.code, error.message, error.detail);
  } catch {
    // A proxy in front of a gateway that is down answers with a page of its own.
    return new Refusal('unreachable');
  }
}

function headersOf({ method = 'GET', headers: given }: RequestInit): Headers {
  const headers = new Headers(given);
  const shown = page.shows() ?? (method === 'GET' ? undefined : NOBODY);
  if (shown && !headers.has(SHOWN_PLAYER)) headers.set(SHOWN_PLAYER, shown);
  return headers;
}

function askedWaitMs(response: Response | null): number | null {
  const seconds = response?.status === TOO_FREQUENT && response.headers.get('Retry-After');
  return seconds && Number(seconds) * 1000 <= LONGEST_WAIT_MS ? Number(seconds) * 1000 : null;
}

interface Asking extends RequestInit {
  /** For a request that play can do without: it is sent once, and given up after so long. */
  onceWithinMs?: number;
}

/** Repeats the very same request while the server is away, so a command keeps its id. */
async function repeat<T>(url: URL, init: Asking, read: (response: Response) => Promise<T>) {
  // Once only: a repeat must not act for an account that has been signed in to meanwhile.
  const headers = headersOf(init);
  let waited = 0;
  for (let attempt = 0; ; attempt++) {
    init.signal?.throwIfAborted();
    const timeout = AbortSignal.timeout(init.onceWithinMs ?? TIMEOUT_MS);
    const signal = init.signal ? AbortSignal.any([init.signal, timeout]) : timeout;
    const response = await fetch(url, { ...init, headers, signal }).catch(() => null);
    let refusal = new Refusal('unreachable');
    try {
      if (response?.ok) return await read(response);
      if (response) refusal = await refusalOf(response);
    } catch {
      // An answer that broke off is as lost as one that never came.
    }
    if (isAccountChange(refusal)) page.catchUp();
    // A server that is full is not helped by being asked five more times.
    const away = response?.status === UNAVAILABLE && refusal.code !== 'at_capacity';
    const asked = askedWaitMs(response);
    waited += asked ?? 0;
    const passing =
      asked === null ? away || refusal.code === 'unreachable' : waited <= LONGEST_WAITS_MS;
    if (!passing || init.onceWithinMs || attempt === RETRY_DELAYS_MS.length) throw refusal;
    // The jitter keeps a whole hall from coming back at the same instant.
    const delay = asked === null ? RETRY_DELAYS_MS[attempt] : asked * (1 + Math.random() / 2);
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
}

/** For an answer that is not JSON. Its body is read by the caller, and so is not asked for again. */
export const request = (url: URL, init: RequestInit = {}): Promise<Response> =>
  repeat(url, init, (response) => Promise.resolve(response));

export const requestJson = <T>(url: URL, init: Asking = {}): Promise<T> =>
  repeat(
    url,
    init,
    async (answer) => (answer.status === 204 ? undefined : await answer.json()) as T,
  );

export const get = <T>(path: string, query?: Query): Promise<T> => requestJson(apiUrl(path, query));

export function post<T = void>(
  to: string | URL,
  body: object,
  headers = {},
  onceWithinMs?: number,
): Promise<T> {
  return requestJson(to instanceof URL ? to : apiUrl(to), {
    onceWithinMs,
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
}

/** Sends a file as it is on disk, so that the server can tell its encoding. */
export function upload<T>(path: string, file: Blob, query?: Query): Promise<T> {
  return requestJson(apiUrl(path, query), { method: 'POST', body: file });
}
