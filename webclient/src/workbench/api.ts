/** The routes of docs/workbench-protocol.md, analyses apart. */

import { apiUrl, get, post, request, upload, type Query } from '../api/http';
import type { Net } from './net/net';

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

async function change(method: string, netId: string, body: object, query?: Query): Promise<Entry> {
  const response = await request(apiUrl(`nets/${netId}`, query), {
    method,
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
  return (await response.json()) as Entry;
}

export async function fetchExamples(): Promise<Example[]> {
  return (await get<{ examples: Example[] }>('workbench/examples')).examples;
}

export async function fetchExample(id: string): Promise<Net> {
  return (await get<{ net: Net }>(`workbench/examples/${encodeURIComponent(id)}`)).net;
}

export async function readNet(file: Blob): Promise<Net> {
  return (await upload<{ net: Net }>('workbench/read', file)).net;
}

export const writeNet = (net: Net, format: Format) =>
  post<Written>(`workbench/write/${format}`, net);

export const fetchEntries = async () => (await get<{ nets: Entry[] }>('nets')).nets;
export const fetchSaved = (netId: string) => get<{ entry: Entry; net: Net }>(`nets/${netId}`);
export const saveNew = (net: Net) => post<Entry>('nets', net);
export const saveOver = (netId: string, revision: number, net: Net) =>
  change('PUT', netId, net, { revision });
export const deleteSaved = (netId: string) =>
  request(apiUrl(`nets/${netId}`), { method: 'DELETE' });
