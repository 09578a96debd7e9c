/** The longest that play waits for one step of signing. */
export const PATIENCE_MS = 3000;

/** Null if the work fails, or takes longer. It is not stopped. */
export function within<T>(ms: number, work: Promise<T>): Promise<T | null> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, null);
    void work.then(resolve, () => resolve(null)).then(() => clearTimeout(timer));
  });
}
