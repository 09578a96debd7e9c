/** Long work in slices, between which the page has time to breathe. */

/** What it returns runs one stage to its end. A slice may span several stages. */
export function slicer(sliceMs: number, signal?: AbortSignal, onRest?: () => void) {
  let restedAt = performance.now();
  return async <Step, T>(stage: Generator<Step, T>, onStep?: (step: Step) => void): Promise<T> => {
    for (let step = stage.next(); ; step = stage.next()) {
      if (step.done) return step.value;
      onStep?.(step.value);
      if (performance.now() - restedAt < sliceMs) continue;
      onRest?.();
      await new Promise((resolve) => setTimeout(resolve));
      signal?.throwIfAborted();
      restedAt = performance.now();
    }
  };
}
