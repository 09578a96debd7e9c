/** Has the server analyse the open net, one job at a time. */

import { batch, computed, signal, type Signal } from '@preact/signals';
import { cancelJob, fetchJob, startJob } from '../api';
import { Refusal } from '../../api/http';
import { net } from '../desk/desk';
import { behavesAlike } from '../net/editing';
import { nodesOf, type Marking, type Net } from '../net/net';
import type { Job, Result } from './result';

export const STATE_LIMITS = [10_000, 100_000, 1_000_000, 5_000_000];

interface Findings {
  net: Net;
  asked: Marking | null;
  result: Result;
}

/** An analysis that is under way, or has failed. */
export interface Attempt {
  net: Net;
  asked: Marking | null;
  /** It was begun at the question's form, and so is shown there. */
  ofQuestion: boolean;
  job: Pick<Job, 'state' | 'progress'> | null;
  error: unknown;
}

const latest = signal<Findings | null>(null);
const latestAttempt = signal<Attempt | null>(null);
let stopper = new AbortController();

export const mostStates = signal(STATE_LIMITS[2]);
export const showingGraph = signal(false);
export const asVectors = signal(false);

/** Nothing about a net that has since changed is shown. An undo brings it back. */
const whileCurrent = <About extends { net: Net }>(about: Signal<About | null>) =>
  computed(() => (about.value && behavesAlike(about.value.net, net.value) ? about.value : null));

export const findings = whileCurrent(latest);
export const attempt = whileCurrent(latestAttempt);

export function cancelAnalysis(): void {
  stopper.abort();
  latestAttempt.value = null;
}

/** Unless that is done, or under way. */
export function analyseIfNeeded(): void {
  if (attempt.value?.job) return;
  if (findings.value || !nodesOf(net.value).length) cancelAnalysis();
  else void analyse();
}

async function follow(started: Job, stop: AbortSignal, hear: (job: Job) => void) {
  let job = started;
  while (!stop.aborted && (job.state === 'waiting' || job.state === 'running')) {
    hear(job);
    job = await fetchJob(job.job_id);
  }
  if (stop.aborted) await cancelJob(job.job_id);
  if (job.error) throw new Refusal(job.error.code, job.error.message, job.error.detail ?? {});
  return job.result;
}

export async function analyse(asked: Marking | null = null, ofQuestion = false): Promise<void> {
  stopper.abort();
  const { signal: stop } = (stopper = new AbortController());
  const about = { net: net.value, asked };
  const report = (job: Attempt['job'], error: unknown = null) =>
    stop.aborted || (latestAttempt.value = { ...about, ofQuestion, job, error });
  report({ state: 'running', progress: null });
  try {
    const result = await follow(await startJob(about.net, asked, mostStates.value), stop, report);
    if (!result || stop.aborted) return;
    batch(() => {
      latest.value = { ...about, result };
      latestAttempt.value = null;
    });
  } catch (error) {
    report(null, error);
  }
}

/** So that no answer to an earlier question stands under a new one. */
export function forgetQuestion(): void {
  if (latestAttempt.value?.asked) cancelAnalysis();
  if (latest.value?.asked) latest.value = { ...latest.value, asked: null };
}
