/** Has the server analyse the open net, one job at a time. */

import { computed, signal } from '@preact/signals';
import { apiUrl, get, post, Refusal, request } from '../../api/http';
import { net } from '../desk/desk';
import { behavesAlike } from '../net/editing';
import { nodesOf, type Marking, type Net } from '../net/net';
import type { Job, Result } from './result';

const JOBS = 'workbench/analyses';
export const STATE_LIMITS = [10_000, 100_000, 1_000_000, 5_000_000];

interface Findings {
  net: Net;
  asked: Marking | null;
  result: Result;
}

const latest = signal<Findings | null>(null);
let stopper = new AbortController();
let inHand: Net | null = null;

export const mostStates = signal(STATE_LIMITS[2]);
export const work = signal<Pick<Job, 'state' | 'progress'> | null>(null);
export const failure = signal<unknown>(null);
export const showingGraph = signal(false);
export const asVectors = signal(false);

/** Verdicts on a net that has since changed are never shown. An undo brings them back. */
export const findings = computed(() =>
  latest.value && behavesAlike(latest.value.net, net.value) ? latest.value : null,
);

export function cancelAnalysis(): void {
  stopper.abort();
  work.value = null;
}

/** Unless that is done, or under way. */
export function analyseIfNeeded(): void {
  const underWay = work.value && inHand && behavesAlike(inHand, net.value);
  if (underWay) return;
  if (findings.value || !nodesOf(net.value).length) cancelAnalysis();
  else void analyse();
}

async function follow(started: Job, stop: AbortSignal): Promise<Result | null> {
  let job = started;
  const address = `${JOBS}/${job.job_id}`;
  while (!stop.aborted && (job.state === 'waiting' || job.state === 'running')) {
    work.value = job;
    job = await get<Job>(address);
  }
  if (stop.aborted) await request(apiUrl(address), { method: 'DELETE' });
  if (job.error) throw new Refusal(job.error.code, job.error.message, job.error.detail);
  return job.result;
}

export async function analyse(asked: Marking | null = null): Promise<void> {
  cancelAnalysis();
  const { signal: stop } = (stopper = new AbortController());
  const analysed = (inHand = net.value);
  const marking = asked ? Object.fromEntries(asked) : undefined;
  work.value = { state: 'running', progress: null };
  failure.value = null;
  try {
    const job = await post<Job>(JOBS, { net: analysed, marking, max_states: mostStates.value });
    const result = await follow(job, stop);
    if (result && !stop.aborted) latest.value = { net: analysed, asked, result };
  } catch (error) {
    if (!stop.aborted) failure.value = error;
  }
  if (!stop.aborted) work.value = null;
}
