import type { en } from './en';

export const fr: typeof en = {
  noPage: (kind) => `Le jeu « ${kind} » est installé, mais n’a pas de page pour y jouer.`,
  pageFailed: (kind) =>
    `La page du jeu « ${kind} » n’a pas pu être chargée. Si cela dure, prévenez la personne qui gère le serveur.`,
  drawFailed:
    'Le plateau n’a pas pu être dessiné. Si cela dure, prévenez la personne qui gère le serveur.',

  publicRoom: 'Salon public',
  ranked: 'Match classé',
  commonRules:
    'Entre personnes, chaque coup a un temps limite, et qui le laisse s’écouler perd. Un match classé vous oppose à des joueurs proches de votre cote, et demande un mot de passe. Les matchs contre des robots restent hors classement.',
  cost: 'Coups',
  tieRule:
    'Au plus 5 victoires par jour comptent contre le même adversaire. À victoires égales, passe devant qui les a obtenues en moins de coups, puis le premier arrivé.',
  moves: (n) => `${n} coup${n > 1 ? 's' : ''}`,
  checkLimits: (title) =>
    `Cette page ne sait pas rejouer ${title} : elle n’en vérifie ni les coups ni les résultats. « ludolog verify » le fait, là où le paquet de ce jeu est installé.`,

  addBot: 'Ajouter un robot',
  needPlayers: (n, bots) =>
    `Il manque ${n} joueur${n > 1 ? 's' : ''}. Envoyez le lien à un ami${bots ? ', ou ajoutez un robot' : ''}.`,
  leaveWhy:
    'Vous libérez votre place, sans rien perdre. Le salon ferme s’il n’y reste aucun joueur.',

  players: 'Joueurs',
  board: 'Plateau',
  yourTurn: 'À vous de jouer',
  turnOf: (name) => `Au tour de ${name}`,
  timeLeft: 'Temps restant pour ce coup',
  moveNotUnderstood: 'Le jeu n’a pas compris ce coup.',
  slowMove: 'Votre coup est en route…',
  slowBot: 'Le robot n’a pas joué. Si cela dure, prévenez la personne qui gère le serveur.',
  resign: 'Abandonner',
  resignWhy: 'Vous perdez le match.',
  draw: 'Match nul',
  endings: {
    played: '',
    resigned: 'Le match s’est terminé sur un abandon.',
    timed_out: 'Le temps d’un coup s’est écoulé.',
  },
  movesInAll: (n) => `${n} coup${n > 1 ? 's' : ''} en tout`,
  notCounted: 'Ce match ne compte pas pour les classements.',
  drawnByServer:
    'Ce plateau est la lecture que le serveur fait du journal. Le navigateur ne l’a pas vérifié.',
};
