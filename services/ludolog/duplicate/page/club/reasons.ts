import { isMiscounted } from '../rules/results';
import { clubText } from './text/text';
import type { Mark } from './wire';

/** Why a move is worth what it is, in sentences. There are none for a word that simply scores. */
export function reasonsFor(mark: Mark): string[] {
  const words = clubText();
  const { move, score, unknown, absence, zero, warning, penalty, deduction = 0 } = mark;
  if (absence) return [words.absences[absence], ...(score ? [words.lateShare(score)] : [])];
  const reasons = [];
  if (zero) reasons.push(words.because(words.zero, words.zeros[zero]));
  else if (unknown.length) reasons.push(words.because(words.zero, words.invalid(unknown)));
  else if (!move) reasons.push(words.scoreOnly);
  if (warning) {
    const why = isMiscounted(mark)
      ? words.claimedFor(mark.claimed, score)
      : words.warnings[warning];
    reasons.push(words.because(words.warning, why));
    if (deduction && !penalty) reasons.push(words.beyondFree(deduction));
  }
  if (penalty) reasons.push(words.because(words.penalty, words.penalties[penalty]));
  if (penalty && deduction) reasons.push(words.costs(deduction));
  if (mark.solo) reasons.push(words.soloBonus(mark.points + deduction - score));
  if (mark.corrected) reasons.push(words.corrected);
  return reasons;
}
