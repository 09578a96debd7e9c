/** The words of arbitration that the desk, the phones and the printed records share. */

export const en = {
  evening: 'Club evening',
  table: (table: number) => `Table ${table}`,
  zero: 'Zero',
  warning: 'Warning',
  penalty: 'Penalty',
  because: (sanction: string, reason: string) => `${sanction}: ${reason}.`,
  zeros: {
    no_slip: 'no slip, or a blank one',
    misplaced: 'the word cannot lie there',
    late: 'handed in after the time',
    two_slips: 'several slips for one move',
    unreadable: 'the slip cannot be read',
  },
  warnings: {
    wrong_score: 'wrong score',
    no_score: 'no score',
    blank: 'blank not circled rightly',
    reference: 'faulty reference',
    unreadable: 'hard to read',
    conduct: 'conduct',
  },
  penalties: {
    shifted: 'wrong square',
    incomplete: 'word not written in full',
    conduct: 'conduct',
  },
  absences: {
    missing: 'No slip has been entered.',
    late: 'Not yet there.',
    left: 'No longer there.',
  },
  invalid: (words: string[]) => `${words.join(', ')} ${words.length > 1 ? 'are' : 'is'} not valid`,
  claimedFor: (claimed: number, score: number) => `${claimed} claimed for ${score}`,
  scoreOnly: 'Only the score was entered.',
  lateShare: (points: number) => `A latecomer gets ${points} for this move.`,
  beyondFree: (points: number) => `The free warnings are used up, so it costs ${points}.`,
  costs: (points: number) => `${points} points are taken off this move.`,
  soloBonus: (points: number) => `Solo: nobody else scored as much, which adds ${points}.`,
  corrected: 'Corrected by the arbiter.',
};
