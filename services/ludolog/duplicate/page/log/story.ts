/** What a log tells of a game, event by event. */

import { newStock, play, type Stock } from '../rules/stock';
import {
  formulaOf,
  type Cue,
  type Formula,
  type Lexicon,
  type Move,
  type Result,
  type Turn,
} from '../wire';

interface LoggedOptions {
  formula?: Formula | null;
  number?: number | null;
  sheet?: Cue[] | null;
}

export type Event =
  | { type: 'game_opened'; lexicon: Lexicon; options: LoggedOptions }
  | { type: 'move_asked'; rack: string | null }
  | { type: 'dealt'; turns: Turn[] }
  | { type: 'move_opened' }
  | { type: 'move_prepared'; player: string; move: Move; unknown: string[]; kept: boolean }
  | { type: 'move_closed'; results: Record<string, Result> };

export interface Story {
  /** Before each turn that was dealt, and after the last. */
  stocks: Stock[];
  turns: Turn[];
  /** For each closed move, by player. */
  results: Record<string, Result>[];
  thinking: boolean;
}

export const UNOPENED: Story = {
  stocks: [newStock('fr', 'normal')],
  turns: [],
  results: [],
  thinking: false,
};

export const withTurn = (story: Story, turn: Turn): Story => ({
  ...story,
  turns: [...story.turns, turn],
  stocks: [...story.stocks, play(story.stocks[story.turns.length], turn)],
});

export function evolve(story: Story, event: Event): Story {
  switch (event.type) {
    case 'game_opened': {
      const { number, formula } = event.options;
      const played = number ? formulaOf(number) : (formula ?? 'normal');
      return { ...story, stocks: [newStock(event.lexicon.language, played)] };
    }
    case 'dealt':
      return event.turns.reduce(withTurn, story);
    case 'move_opened':
      return { ...story, thinking: true };
    case 'move_closed':
      return { ...story, thinking: false, results: [...story.results, event.results] };
    default:
      return story;
  }
}
