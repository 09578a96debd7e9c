/** What an analysis answers. See docs/workbench-protocol.md. */

export type Counts = Record<string, number>;

export interface Reason {
  code: string;
  limit: number | null;
}

export interface Verdict {
  holds: boolean | null;
  reason: Reason | null;
  witness: { sequence: string[]; loop: string[]; node: string | null } | null;
}

export const PROPERTIES = [
  'bounded',
  'safe',
  'deadlock',
  'live',
  'no_dead_transitions',
  'reversible',
  'conservative',
  'weighted_conservative',
] as const;
export const QUESTIONS = ['reachable', 'coverable'] as const;
export type Property = (typeof PROPERTIES | typeof QUESTIONS)[number];

export interface Invariants {
  vectors: Counts[] | null;
  reason: Reason | null;
}

export interface Graph {
  markings: Counts[];
  edges: { source: number; transition: string; target: number }[];
}

export interface Result {
  states: number | null;
  edges: number | null;
  max_tokens_in_place: number | null;
  explored: number;
  stopped: Reason | null;
  bounds: Record<string, number | null>;
  unbounded_places: string[];
  dead_transitions: string[] | null;
  verdicts: Partial<Record<Property, Verdict>>;
  weights: Counts | null;
  place_invariants: Invariants;
  transition_invariants: Invariants;
  graph: Graph | null;
}

export interface Job {
  job_id: string;
  state: 'waiting' | 'running' | 'done' | 'failed';
  progress: { phase: string; states: number; edges: number } | null;
  result: Result | null;
  error: { code: string; message: string; detail: Record<string, string> | null } | null;
}

/** A shortest firing sequence from the initial marking to each. */
export function pathsIn({ edges }: Graph): Map<number, string[]> {
  const paths = new Map<number, string[]>([[0, []]]);
  for (const [state, path] of paths) {
    for (const { source, transition, target } of edges) {
      if (source === state && !paths.has(target)) paths.set(target, [...path, transition]);
    }
  }
  return paths;
}
