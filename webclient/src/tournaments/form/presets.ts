/** The formats that the form offers, and terms that are ready to use for each. */

import type { Discipline, Format, Stage, Terms } from '../api';

export interface Preset {
  formats: Format[];
  discipline: Discipline;
}

export const MOST_ENTRANTS = 2000;
const USUAL_CAPACITY = 64;
const USUAL_CUT = 8;
const USUAL_GROUPS = 4;
const LEAD_MS = 15 * 60_000;
const ROUND_TIME_MS = 5 * 60_000;

const FOR_TWO: Format[][] = [
  ['single'],
  ['double'],
  ['swiss'],
  ['round-robin'],
  ['arena'],
  ['round-robin', 'single'],
  ['swiss', 'single'],
];

export function presetsOf(disciplines: Discipline[], game: string): Preset[] {
  return disciplines
    .filter((discipline) => discipline.game === game && discipline.fewest <= 2)
    .flatMap((discipline) => {
      const heats: Format[][] = discipline.most > 2 ? [['heats']] : [];
      const offered: Format[][] = discipline.solo ? [['contest']] : [...FOR_TWO, ...heats];
      return offered.map((formats) => ({ formats, discipline }));
    });
}

/** The top cut may be a single or a double elimination. */
export const fits = ({ formats, discipline }: Preset, { stages }: Terms): boolean =>
  formats.length === stages.length &&
  formats[0] === stages[0].format &&
  discipline.name === stages[0].discipline;

export function withPreset(terms: Terms, { formats, discipline }: Preset): Terms {
  const stages = formats.map((format, index): Stage => {
    const isCut = index < formats.length - 1;
    return {
      format,
      discipline: discipline.name,
      first_to: 1,
      final_first_to: null,
      third_place: false,
      reset: true,
      groups: isCut && format === 'round-robin' ? USUAL_GROUPS : 1,
      rounds: null,
      seconds: 3600,
      attempts: 3,
      heat_size: Math.max(3, Math.min(8, discipline.most)),
      advance: isCut ? USUAL_CUT : null,
    };
  });
  const seeding = terms.seeding === 'rating' && !discipline.rated ? 'draw' : terms.seeding;
  return { ...terms, game: discipline.game, stages, seeding };
}

export function usualTerms(preset: Preset, now: number): Terms {
  const terms: Terms = {
    game: preset.discipline.game,
    stages: [],
    starts_at: Math.ceil((now + LEAD_MS) / ROUND_TIME_MS) * ROUND_TIME_MS,
    capacity: USUAL_CAPACITY,
    by_invitation: false,
    seeding: 'draw',
    check_in_minutes: 0,
    grace_seconds: 180,
    delay_seconds: 0,
    appeal_seconds: 600,
    signed: false,
    bots: 0,
  };
  return withPreset(terms, preset);
}
