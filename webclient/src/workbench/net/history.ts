/** Undo and redo. */

const MOST_STEPS = 200;

export interface History<State> {
  past: State[];
  present: State;
  future: State[];
  /** The drag or the typing that made the present state. More of it is part of the same step. */
  gesture: object | null;
}

export function startHistory<State>(present: State): History<State> {
  return { past: [], present, future: [], gesture: null };
}

export function record<State>(
  history: History<State>,
  present: State,
  gesture: object | null = null,
): History<State> {
  if (present === history.present) return history;
  const goesOn = gesture !== null && gesture === history.gesture;
  const past = goesOn ? history.past : [...history.past, history.present].slice(-MOST_STEPS);
  return { past, present, future: [], gesture };
}

export function undo<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  if (!past.length) return history;
  const earlier = past[past.length - 1];
  return { past: past.slice(0, -1), present: earlier, future: [present, ...future], gesture: null };
}

export function redo<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  if (!future.length) return history;
  return { past: [...past, present], present: future[0], future: future.slice(1), gesture: null };
}
