/** All that the generator counts, from the start of a window to its report. */

import { createHistogram, monitorEventLoopDelay } from 'node:perf_hooks';

const LOOP_SAMPLE_MS = 5;

const noCounts = () => ({
  messages: 0,
  deliveries: 0,
  keys: 0,
  pieces: 0,
  rows: 0,
  garbage: 0,
  late_garbage: 0,
  matches_ended: 0,
  desyncs: 0,
  outages: 0,
  advanced: 0,
  stale: 0,
  reconnects: 0,
  refocused: 0,
  guests: 0,
});

class Tally {
  counts = noCounts();
  private refusals: Record<string, number> = {};
  private readonly delays = createHistogram();
  private readonly loop = monitorEventLoopDelay({ resolution: LOOP_SAMPLE_MS });
  private startedAt = 0;
  private cpu = process.cpuUsage();

  constructor() {
    this.loop.enable();
  }

  reset(): void {
    this.counts = noCounts();
    this.refusals = {};
    this.delays.reset();
    this.loop.reset();
    this.startedAt = performance.now();
    this.cpu = process.cpuUsage();
  }

  delivered(milliseconds: number): void {
    this.counts.deliveries++;
    this.delays.record(Math.max(1, Math.round(milliseconds * 1000)));
  }

  refused(code: string): void {
    this.refusals[code] = (this.refusals[code] ?? 0) + 1;
  }

  report() {
    const seconds = (performance.now() - this.startedAt) / 1000;
    const { user, system } = process.cpuUsage(this.cpu);
    const delay = (rank: number) =>
      this.delays.count ? this.delays.percentile(rank) / 1000 : null;
    return {
      seconds,
      ...this.counts,
      refusals: this.refusals,
      p50_ms: delay(50),
      p99_ms: delay(99),
      generator_cpu: (user + system) / 1e6 / seconds,
      generator_lag_p99_ms: Math.max(0, this.loop.percentile(99) / 1e6 - LOOP_SAMPLE_MS),
    };
  }
}

export const tally = new Tally();
