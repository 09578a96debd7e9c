import type { en } from './en';

export const fr: typeof en = {
  evening: 'Soirée de club',
  table: (table) => `Table ${table}`,
  zero: 'Zéro',
  warning: 'Avertissement',
  penalty: 'Pénalité',
  because: (sanction, reason) => `${sanction}\u00a0: ${reason}.`,
  zeros: {
    no_slip: 'bulletin absent ou vierge',
    misplaced: 'le mot ne se place pas là',
    late: 'bulletin rendu hors délai',
    two_slips: 'plusieurs bulletins pour un coup',
    unreadable: 'bulletin illisible',
  },
  warnings: {
    wrong_score: 'score erroné',
    no_score: 'score absent',
    blank: 'joker mal entouré',
    reference: 'raccord ou référence incorrects',
    unreadable: 'bulletin peu lisible',
    conduct: 'discipline',
  },
  penalties: {
    shifted: 'référence décalée',
    incomplete: 'mot incomplet',
    conduct: 'discipline',
  },
  absences: {
    missing: 'Aucun bulletin n’a été saisi.',
    late: 'Pas encore dans la salle.',
    left: 'N’est plus dans la salle.',
  },
  invalid: (words) =>
    `${words.join(', ')} ${words.length > 1 ? 'ne sont pas admis' : 'n’est pas admis'}`,
  claimedFor: (claimed, score) => `${claimed} annoncés pour ${score}`,
  scoreOnly: 'Seul le score a été saisi.',
  lateShare: (points) => `Un retardataire reçoit ${points} pour ce coup.`,
  beyondFree: (points) => `Les avertissements gratuits sont épuisés, il coûte donc ${points}.`,
  costs: (points) => `${points} points sont retirés à ce coup.`,
  soloBonus: (points) => `Solo\u00a0: personne n’a fait autant, ce qui ajoute ${points}.`,
  corrected: 'Corrigé par l’arbitre.',
};
