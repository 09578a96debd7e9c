/** Tournaments, stages and matches as a reader would name them. */

import { modeName, type Games } from '../../games/registry';
import { span } from '../../i18n/format';
import { t } from '../../i18n/shell';
import type { Bulletin, Format, Match, Stage } from '../api';
import { text } from './text';

export const titleOf = ({ name }: { name: string | null }): string => name || t().unnamedTournament;

export const gameTitle = (games: Games, kind: string): string => games[kind]?.words().title ?? kind;

export const formatsName = (formats: Format[]): string =>
  formats.map((format) => text().formats[format]).join(' → ');

export const isElimination = ({ format }: Stage): boolean =>
  format === 'single' || format === 'double';

type Position = Pick<Match, 'stage' | 'bracket' | 'round' | 'slot'>;

/** A ruling names a match by its id, and the bulletin no longer has one that was undone. */
export function positionOf(id: string): Position {
  const [stage, bracket, round, slot] = id.split('-');
  return { stage: Number(stage), bracket, round: Number(round), slot: Number(slot) };
}

/** Short enough for a corner of its box in a bracket. */
export function matchCode({ bracket, round, slot }: Position): string {
  if (bracket === 'final') return `${text().codes.final}${round > 1 ? round : ''}`;
  if (bracket === 'third') return text().codes.third;
  return `${bracket === 'lower' ? text().codes.lower : ''}${round}.${slot}`;
}

export function roundName({ terms, matches }: Bulletin, match: Position): string {
  const { stage, bracket, round } = match;
  const { format } = terms.stages[stage - 1];
  const words = text().rounds;
  if (format === 'contest') return words.attempt(round);
  if (format === 'arena') return text().formats.arena;
  if (bracket === 'third') return words.third;
  if (bracket === 'lower') return words.lower(round);
  if (bracket === 'final')
    return round > 1 ? words.reset : format === 'double' ? words.grandFinal : words.last[0];
  if (bracket !== 'upper') return words.numbered(round);
  if (format === 'double') return words.upper(round);
  const later = matches.filter((it) => it.stage === stage && it.round >= round && it.slot === 1);
  const toCome = later.filter((it) => it.bracket === 'upper').length;
  return (toCome ? words.last[toCome] : null) ?? words.numbered(round);
}

export const groupName = (number: number): string => text().group(number);

export function matchName(bulletin: Bulletin, match: Position): string {
  const round = roundName(bulletin, match);
  const stage = bulletin.terms.stages[match.stage - 1];
  const { format } = stage;
  if (format === 'contest' || ['final', 'third'].includes(match.bracket)) return round;
  if (format === 'heats') return text().heatOf(round, match.slot);
  const isGrouped = format === 'round-robin' && stage.groups > 1;
  const named = text().matchOf(round, isElimination(stage) ? matchCode(match) : String(match.slot));
  return isGrouped ? `${groupName(Number(match.bracket.slice(1)))} · ${named}` : named;
}

/** A few sentences that say how a stage is played. */
export function describeStage(stage: Stage, games: Games, kind: string): string {
  const words = text().stage;
  const how = {
    single: `${words.single} ${stage.third_place ? words.thirdPlace : ''}`,
    double: `${words.double} ${stage.reset ? words.reset : ''}`,
    'round-robin': words.roundRobin(stage.groups),
    swiss: words.swiss(stage.rounds),
    arena: words.arena(span(stage.seconds)),
    heats: words.heats(stage.heat_size),
    contest: words.contest(
      modeName(games[kind], stage.discipline),
      stage.attempts,
      span(stage.seconds),
    ),
  }[stage.format];
  const finalDiffers = stage.final_first_to && stage.final_first_to !== stage.first_to;
  return [
    how.trim(),
    stage.format !== 'contest' && words.length(stage.first_to),
    finalDiffers && words.finalLength(stage.final_first_to ?? 0),
    stage.advance && words.advance(stage.advance),
  ]
    .filter(Boolean)
    .join(' ');
}
