import { number } from '../../i18n/format';
import type { Property } from '../analysis/result';
import { some } from './en';

interface VerdictWords {
  name: string;
  /** A heading and a sentence. */
  yes: [string, string];
  no: [string, string];
  /** The sentence when a witness names a node. */
  about?: (node: string) => string;
}

const verdicts: Record<Property, VerdictWords> = {
  bounded: {
    name: 'Boundedness',
    yes: ['Bounded', 'No place can fill up without end.'],
    no: ['Unbounded', 'Tokens can pile up without end.'],
    about: (place) => `Tokens can pile up in “${place}” without end.`,
  },
  safe: {
    name: 'Safety',
    yes: ['Safe', 'No place ever holds more than one token.'],
    no: ['Not safe', 'A place can hold two tokens or more.'],
    about: (place) => `“${place}” can hold two tokens or more.`,
  },
  deadlock: {
    name: 'Deadlock',
    yes: ['Can deadlock', 'The net can reach a marking where nothing can fire.'],
    no: ['No deadlock', 'Something can always fire.'],
  },
  live: {
    name: 'Liveness',
    yes: ['Live', 'Whatever happens, every transition can fire again.'],
    no: ['Not live', 'A transition can be lost for good.'],
    about: (transition) => `The net can reach a point after which “${transition}” never fires.`,
  },
  no_dead_transitions: {
    name: 'Dead transitions',
    yes: ['No dead transition', 'Each one can fire at least once.'],
    no: ['Dead transitions', 'Some can never fire.'],
  },
  reversible: {
    name: 'Reversibility',
    yes: ['Reversible', 'There is always a way back to the initial marking.'],
    no: ['Not reversible', 'The net can reach a marking with no way back to the initial one.'],
  },
  conservative: {
    name: 'Strict conservation',
    yes: ['Strictly conservative', 'The number of tokens never changes.'],
    no: ['Not strictly conservative', 'The number of tokens can change.'],
  },
  weighted_conservative: {
    name: 'Conservation with weights',
    yes: ['Conservative with weights', 'This sum never changes:'],
    no: [
      'Not conservative with weights',
      'No sum with a positive weight on every place stays the same.',
    ],
  },
  reachable: {
    name: 'Reachability',
    yes: ['Reachable', 'The net can reach exactly this marking.'],
    no: ['Not reachable', 'No firing sequence leads to exactly this marking.'],
  },
  coverable: {
    name: 'Coverability',
    yes: ['Coverable', 'The net can reach a marking with at least these tokens.'],
    no: ['Not coverable', 'No reachable marking has all these tokens at once.'],
  },
};

export const analysisEn = {
  nothingToAnalyse: 'Draw or open a net, and it can be analysed here.',
  notAnalysed: 'The net has not been analysed as it now stands.',
  analyseNow: 'Analyse the net',
  analyseAgain: 'Analyse again',
  stateLimit: 'Limit of the search',
  upToStates: (n: number) => `Up to ${number(n)} states`,
  analysing: 'Analysing…',
  phases: {
    waiting: 'Waiting for its turn…',
    searching: 'Exploring the markings…',
    compiling: 'Preparing the fast search…',
    covering: 'Looking for unbounded places…',
    judging: 'Checking the properties…',
    invariants: 'Finding the invariants…',
  },
  foundSoFar: (states: number, edges: number) => `${some(states, 'state')}, ${some(edges, 'edge')}`,
  states: 'States',
  edges: 'Edges',
  mostTokens: 'Most in a place',
  stoppedAfter: (n: number) => `The search stopped after ${some(n, 'marking')}.`,
  verdicts,
  undecided: (property: string) => `${property}: undecided`,
  reasons: {
    states: (n: number) => `The limit of ${some(n, 'state')} was reached.`,
    time: (n: number) => `The limit of ${some(n, 'second')} was reached.`,
    memory: (n: number) => `The limit of ${number(n)} MB of memory was reached.`,
    unbounded: () => 'The net is unbounded, and coverability does not settle this.',
    invariants: (n: number) =>
      n
        ? `Finding the invariants needed more than ${some(n, 'row')}.`
        : 'The weights of the invariants are too large.',
  },
  showMe: (firings: number) => (firings ? `Show me: ${some(firings, 'firing')}` : 'Show me'),
  question: 'Can a marking be reached?',
  askedMarking: 'Marking to reach',
  ask: 'Ask',
  markingHelp: 'List places by id or name, as in “p1, 2 p3”, or give a vector, as in “1, 0, 2”.',
  badMarking: {
    unknown: (term: string) => `No place is called “${term}”. Put commas between places.`,
    ambiguous: (term: string) => `Several places are called “${term}”. Give the id of one.`,
    count: (term: string) => `“${term}” needs a whole number of tokens, up to 1,000,000,000.`,
    length: (term: string) => `The vector (${term}) must have one number for each place.`,
  },
  bounds: 'Bound of each place',
  invariants: {
    place: ['Place invariants', 'Sums of tokens that no firing changes.'],
    transition: ['Transition invariants', 'Firings that together leave the marking as it was.'],
  },
  onlyNonNegative: 'Only those with no negative weight are sought.',
  noInvariants: 'There are none of that kind.',
  pickOut: 'Pick out in the drawing',
  reachableMarkings: 'Reachable markings',
  goThere: 'Play the way there',
  wayTo: (marking: string) => `A shortest way to ${marking}.`,
  graph: 'Reachability graph',
  showGraph: 'Draw the reachability graph',
  showNet: 'Back to the net',
  noGraph: 'The reachability graph is drawn up to 200 markings and 2,000 edges.',
  asVectors: 'Vectors',
  downloadGraph: 'Download SVG',
  backToAnalysis: 'Back to the analysis',
  incidence: 'Incidence matrix',
  incidenceMeaning: 'What a firing adds to each place: the outputs less the inputs.',
  graphHint: 'Click a marking to play the way there.',
  initial: 'start',
  dead: 'deadlock',
};
