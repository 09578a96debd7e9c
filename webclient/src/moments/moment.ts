/** A moment is `GAME@STEP`, where STEP is the game's version after that step, from 1. */

const STEP = /^[1-9]\d{0,14}$/;
const PASTED = /(?:^|[^a-z0-9])([a-z][a-z0-9]{0,15}-[a-z2-7]{16})(?:(@|%40|\/at\/)([^\s/?]*)|\b)/;

export interface Moment {
  game: string;
  /** Absent if only the game is named. */
  step?: number;
}

export const stepIn = (written: string): number | null =>
  STEP.test(written) ? Number(written) : null;

export const writeMoment = ({ game, step }: Moment): string => (step ? `${game}@${step}` : game);

/** A game's id, a moment or a link to either, as it comes out of a message. Null if it is none. */
export function parseMoment(text: string): Moment | null {
  const [, game, mark, written] = PASTED.exec(text.replace(/^.*#/, '').toLowerCase()) ?? [];
  if (!game) return null;
  if (!mark) return { game };
  const step = stepIn(written.replace(/[.,:;)\]>"'”»]+$/, ''));
  return step ? { game, step } : null;
}
