import type { en } from './en';

export const fr: typeof en = {
  print: 'Imprimer',
  prints: { slips: 'Bulletins vierges', sheet: 'Feuille de partie', records: 'Feuilles de route' },
  numbered: 'Les numéroter pour chaque table',
  movesEach: 'Coups',
  everyone: { slips: 'Tous les joueurs sur papier', records: 'Tout le monde' },
  copies: 'Une page compte 12 bulletins, et il faut environ deux pages par joueur et par partie.',
  nobodyOnPaper: 'Personne ne joue encore sur papier.',
  howToFill: 'Votre mot, avec sa référence ou trois lettres de raccord. Entourez le joker.',
  table: 'Table',
  square: 'Réf.',
  score: 'Score',
  points: 'Points',
  runningTotal: 'Cumul',
  finders: 'Trouvé par',
  played: 'Mot joué',
  solos: 'Solos',
  warnings: 'Avert.',
  soFar: (move) => `Provisoire, après le coup ${move}`,
  total: (total, tops) => `Total ${total} sur ${tops}`,
  rank: (rank, players) => `Rang ${rank} sur ${players}`,
};
