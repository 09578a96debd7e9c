import type { en } from './en';

const rollCount = (n: number) => `${n} lancer${n > 1 ? 's' : ''}`;
const points = (n: number) => `${n} point${n > 1 ? 's' : ''}`;

export const fr: typeof en = {
  title: 'Dés',
  givingUpWhy: 'La partie s’arrête ici sans victoire, et ses lancers comptent au classement.',
  endingWhy: (score) =>
    `Cette partie s’arrête à ${points(score)}, sans victoire. Pour la garder, partez par un lien\u00a0: elle vous attend dans «\u00a0Vos parties\u00a0».`,
  clearingWhy: (score) =>
    `Votre score de ${points(score)} revient à 100, et l’historique est vidé. Les lancers comptent toujours au classement.`,
  modes: { classic: 'Dés classiques', fair: 'Dés équitables' },
  cost: 'Lancers',
  tieRule:
    'À victoires égales, passe devant qui a fait le moins de lancers, puis le premier arrivé.',
  findings: {
    bet: 'La table n’accepte pas ce pari.',
    roll: 'Les dés ne sont pas ceux que donnent les graines.',
    payout: 'Le gain n’est pas celui que donnent le pari et les dés.',
    status: 'La partie ne s’est pas terminée comme son score l’exige.',
    seed: 'La graine révélée n’est pas celle dont l’empreinte était affichée.',
    seen: 'Le journal diffère d’un lancer fait dans ce navigateur.',
  },
  checkLimits: 'Aux dés : la limite de longueur d’une partie.',
  tagline:
    'Annoncez un nombre, misez vos points et montez de 100 à 1000. Chaque lancer est vérifiable.',
  tables: { classic: 'Table classique', fair: 'Table équitable' },
  summary: (won, score, rolls) => `${won ? 'Gagnée' : points(score)} · ${rollCount(rolls)}`,

  menu: 'Menu',
  newGame: 'Nouvelle partie',
  exit: 'Quitter',
  rules: 'Règles',
  about: 'À propos',
  retry: 'Réessayer',
  clear: 'Effacer les résultats',
  fields: { number: 'Nombre', stake: 'Mise' },
  accept: 'Valider',
  roll: 'Lancer',
  standing: (stake, number) => `Mise de ${stake} sur le ${number}. À vous de lancer.`,
  edited: (stake, number) =>
    `Le pari validé est de ${stake} sur le ${number}. Validez ces valeurs pour les jouer.`,
  noBet: 'Annoncez un nombre, choisissez une mise et validez.',
  checkEntry: 'Vérifiez les données saisies',
  labelled: (field, words) => `${field}\u00a0: ${words}`,
  mistake: ({ reason, least, most }) =>
    ({
      missing: 'ce champ est vide.',
      notWhole: 'il faut un nombre entier.',
      outOfRange: `il faut une valeur de ${least} à ${most}.`,
      aboveScore: `elle dépasse votre score de ${most}.`,
      paysNothing: `un gain ne rapporterait rien ; le minimum sur ce nombre est ${least}.`,
    })[reason],
  sums: { win: 'Moins', exact: 'Égal', loss: 'Plus' },
  outcomes: { win: 'Gagné', exact: 'Pile', loss: 'Perdu' },
  stats: { score: 'Score', rolls: 'Lancers', wins: 'Gagnés', losses: 'Perdus', ratio: 'Rapport' },
  ratio: (wins, losses) => `${wins} à ${losses}`,
  die: (face) => `Un dé qui montre ${face}`,
  sum: 'Somme',
  history: 'Historique',
  noRolls: 'Aucun lancer pour l’instant.',
  playedBy: 'Partie de',
  result: 'Résultat',
  endings: { won: 'Vous avez gagné !', lost: 'Vous avez perdu', quit: 'Cette partie est terminée' },
  ended: { won: 'Partie gagnée', lost: 'Partie perdue', quit: 'Partie abandonnée' },
  finalScore: (score, rolls) => `${points(score)} après ${rollCount(rolls)}.`,

  fairness: 'Équité vérifiable',
  seedHash: 'Empreinte de la graine du serveur',
  clientSeed: 'Votre graine, mêlée à chaque lancer',
  fair: (rolls) => `Recalcul de ${rollCount(rolls)} avec la graine révélée : tout concorde.`,
  witnessed: (rolls) =>
    `Le journal concorde avec ce qu’a vu ce navigateur : l’empreinte et ${rollCount(rolls)}.`,
  unfair: 'Cette partie échoue à la vérification.',

  rulesText: [
    'Une partie commence à 100 points. Elle est gagnée à 1000 et perdue à 0. À chaque tour, validez un nombre et une mise, puis lancez deux dés.',
    'Une somme inférieure à votre nombre rapporte la mise, une somme égale rapporte quatre fois la mise, et une somme supérieure la fait perdre.',
    'La table classique accepte de 2 à 12, et le 12 ne peut pas y perdre. La table équitable accepte de 2 à 11 et ajuste les gains pour qu’aucune annonce ne gagne en moyenne.',
    'Le score ne dépasse jamais 1000. Dès le premier lancer, une partie vous attend aussi longtemps que vous voulez.',
  ],
  aboutText: [
    'Les dés sont un jeu de Ludolog, un serveur de jeux dont chaque résultat peut être revu et vérifié. Aucun argent n’est en jeu.',
    'Le serveur montre l’empreinte de sa graine avant votre premier pari, et votre propre graine entre dans chaque lancer : personne ne peut choisir les dés. À la fin, cette page recalcule chaque lancer.',
  ],
};
