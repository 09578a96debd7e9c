import type { en } from './en';

export const fr: typeof en = {
  ranks: 'Rangs',
  noRanks: 'Aucun résultat classé pour l’instant.',
  bests: 'Records personnels',
  progress: 'Au fil du temps',
  firstPoint: 'La courbe commence à la deuxième partie.',
  rating: (board) => `Cote · ${board}`,
  describeGraph: (label, games, first, last) =>
    `${label} sur ${games} parties, de ${first} à ${last}.`,
  rivals: 'Face à face',
  record: { won: 'Gagnés', lost: 'Perdus', drawn: 'Nuls' },
  history: 'Parties',
  noHistory: 'Aucune partie terminée pour l’instant.',
  noneFit: 'Aucune partie ne répond à ces filtres.',
  game: 'Jeu',
  result: 'Résultat',
  all: 'Tous',
  against: (name) => `Contre ${name}`,
  everyRival: 'Afficher tous les adversaires',
};
