/** The routes of docs/workbench-protocol.md. */

import { apiUrl, get, post, request, requestJson, upload, type Query } from '../api/http';
import { randomText } from '../api/random';
import type { Job } from './analysis/result';
import type { Marking, Net, Transition } from './net/net';

export type Format = 'pnml' | 'txt' | 'svg' | 'dot';

export interface Listed {
  name: string;
  places: number;
  transitions: number;
}

export interface Example extends Listed {
  id: string;
}

export interface Entry extends Listed {
  net_id: string;
  revision: number;
  saved_at: number;
}

export interface Written {
  text: string;
  warnings: { code: string; message: string }[];
}

const JOBS = 'workbench/analyses';

/** A net that was saved before transitions had priorities comes without them. */
type Sent = Omit<Net, 'transitions'> & {
  transitions: (Omit<Transition, 'priority'> & { priority?: number })[];
};

const complete = (net: Sent): Net => ({
  ...net,
  transitions: net.transitions.map((transition) => ({ priority: 0, ...transition })),
});

function send<T>(method: string, path: string, body: object, query: Query): Promise<T> {
  return requestJson(apiUrl(path, query), {
    method,
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
}

const remove = (path: string) => request(apiUrl(path), { method: 'DELETE' });

export async function fetchExamples(): Promise<Example[]> {
  return (await get<{ examples: Example[] }>('workbench/examples')).examples;
}

export async function fetchExample(id: string): Promise<Net> {
  return (await get<{ net: Net }>(`workbench/examples/${encodeURIComponent(id)}`)).net;
}

export async function readNet(file: Blob, { skeleton = false } = {}): Promise<Net> {
  return (await upload<{ net: Net }>('workbench/read', file, { skeleton: String(skeleton) })).net;
}

export const writeNet = (net: Net, format: Format) =>
  post<Written>(`workbench/write/${format}`, net);

export const fetchEntries = async () => (await get<{ nets: Entry[] }>('nets')).nets;

export async function fetchSaved(netId: string): Promise<{ entry: Entry; net: Net }> {
  const { entry, net } = await get<{ entry: Entry; net: Sent }>(`nets/${netId}`);
  return { entry, net: complete(net) };
}

export const saveNew = (net: Net, id: string) => send<Entry>('POST', 'nets', net, { id });
export const saveOver = (over: { netId: string; revision: number }, net: Net, id: string) =>
  send<Entry>('PUT', `nets/${over.netId}`, net, { revision: over.revision, id });
export const deleteSaved = (netId: string) => remove(`nets/${netId}`);

export function startJob(net: Net, asked: Marking | null, mostStates: number): Promise<Job> {
  const marking = asked ? Object.fromEntries(asked) : undefined;
  return send('POST', JOBS, { net, marking, max_states: mostStates }, { id: randomText() });
}

export const fetchJob = (jobId: string) => get<Job>(`${JOBS}/${jobId}`);
export const cancelJob = (jobId: string) => remove(`${JOBS}/${jobId}`);
