/**
 * The server's clock, read from messages as they arrive with no allowance for their travel. It
 * trails the real one by the shortest one-way delay seen, so nothing timed by it is ever early.
 */
export class ServerTime {
  private offset = 0;

  constructor(private readonly localTime: () => number) {}

  /** Forgets earlier readings, in case either clock has been set back. */
  reset(time: number): void {
    this.offset = time - this.localTime();
  }

  observe(time: number): void {
    this.offset = Math.max(this.offset, time - this.localTime());
  }

  now(): number {
    return this.localTime() + this.offset;
  }
}
