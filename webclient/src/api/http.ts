/** Requests to the gateway. The token stays in its HttpOnly cookie, out of this code's reach. */

const RETRY_DELAYS_MS = [250, 500, 1000, 2000, 3000];
const TIMEOUT_MS = 15_000;
const UNAVAILABLE = 503;

export class Refusal extends Error {
  constructor(
    readonly code: string,
    message = code,
    readonly detail: Record<string, string | undefined> = {},
  ) {
    super(message);
  }
}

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

/** Repeats the very same request while the server is away, so a command keeps its id. */
export async function request(url: URL, init: RequestInit = {}): Promise<Response> {
  for (let attempt = 0; ; attempt++) {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(url, { ...init, signal }).catch(() => null);
    if (response?.ok) return response;
    const refusal = response ? await refusalOf(response) : new Refusal('unreachable');
    // A server that is full is not helped by being asked five more times.
    const away = response?.status === UNAVAILABLE && refusal.code !== 'at_capacity';
    const passing = away || refusal.code === 'unreachable';
    if (!passing || attempt === RETRY_DELAYS_MS.length) throw refusal;
    await new Promise((resolve) => setTimeout(resolve, RETRY_DELAYS_MS[attempt]));
  }
}

export async function get<T>(path: string, query?: Query): Promise<T> {
  const response = await request(apiUrl(path, query));
  return (await response.json()) as T;
}

export async function post<T = void>(path: string, body: object): Promise<T> {
  const response = await request(apiUrl(path), {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
  return (response.status === 204 ? undefined : await response.json()) as T;
}

/** Sends a file as it is on disk, so that the server can tell its encoding. */
export async function upload<T>(path: string, file: Blob, query?: Query): Promise<T> {
  const response = await request(apiUrl(path, query), { method: 'POST', body: file });
  return (await response.json()) as T;
}
