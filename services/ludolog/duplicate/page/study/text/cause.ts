import { Refusal } from '@webclient/api/http';
import { explain, type Facts } from '@webclient/i18n/shell';

/** A line of a sheet is refused for the same causes as a move in a game, in the same words. */
export const causeOf = (facts: Facts): string =>
  explain(new Refusal('bad_move', '', { ...facts, reason: facts.cause }));
