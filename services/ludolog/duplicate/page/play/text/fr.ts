import type { en } from './en';

export const fr: typeof en = {
  drawFromBag: 'Tirer dans le sac',
  retype: 'Corriger',
  redraw: 'Rejeter et retirer',
  wasRedrawn: 'C’est un rejet',
  openAnyway: 'Annoncer quand même',
  takeRackBack: 'Annuler le tirage',
  takeRackBackWhy: (draw) =>
    `Le coup joué avec ${draw} est annulé pour tous, avec les solutions rendues. Vous saisirez ensuite le tirage à nouveau.`,
  allowAids: 'Autoriser les aides',

  wordToPlace: 'Mot à retenir',
  chooseTop: (n) => `Choisir parmi ${n} isotops`,
  suggested: 'Conseillé',
  onTheBoard: 'Sur la grille',
  keeps: (tiles) => (tiles ? `reliquat ${tiles}` : 'sans reliquat'),
  placeWord: 'Retenir ce mot',

  tableHead: 'Table',
  yourTable: (table) => `Vous êtes à la table ${table}.`,
  joinedLate: (first, share) =>
    `Vous jouez à partir du coup ${first}. Chaque coup précédent vous vaut ${{ zero: 'zéro', third: 'le tiers du top', half: 'la moitié du top' }[share]}, sauf si l’arbitre saisit un de vos bulletins.`,
  onPaperToo: 'Si vous avez aussi une table sur papier, demandez à l’arbitre de réunir les deux.',
  markedGone: (last) => `L’arbitre a noté votre départ après le coup ${last}.`,
  choosing: 'Le temps est écoulé. L’arbitre choisit le mot à retenir.',
  awaitingArbiter: 'L’arbitre va annoncer le tirage.',
  playedOut:
    'Il n’y a plus de tirage. Les résultats seront définitifs quand l’arbitre aura les derniers bulletins.',
  slipsToCome: (n) => `Il reste ${n} ${n < 2 ? 'bulletin' : 'bulletins'} à saisir.`,
  foundSoFar: (n) => `Les bulletins sont en cours de saisie.${n ? ` Déjà trouvé par ${n}.` : ''}`,
  topOf: (move) => `Top du coup ${move}`,
  youScore: (score) => `Vous marquez ${score}.`,
  beatsBy: (score, more) => `Vous marquez ${score}, soit ${more} de plus que le mot retenu.`,
  counts: (points) => `Ce coup compte pour ${points}.`,
  warningsLeft: (left, cost) =>
    left
      ? `Il vous reste ${left} ${left < 2 ? 'avertissement gratuit' : 'avertissements gratuits'}.`
      : `Vous n’avez plus d’avertissement gratuit. Chacun des suivants coûte ${cost}.`,

  rackTakenBack: (draw) => `Le tirage ${draw} est annulé, et aucune solution rendue ne compte.`,
  wordTakenBack: (word) => `${word} a été retiré de la grille.`,
  wordReplaced: (word, by) => `${by} remplace ${word} sur la grille.`,
  markChanged: (move, points, before) =>
    points === before
      ? `Votre coup ${move} a été modifié, et compte toujours pour ${points}.`
      : `Votre coup ${move} compte maintenant pour ${points}, au lieu de ${before}.`,
  seeScore: 'L’onglet Score dit pourquoi.',
  understood: 'Compris',

  aided: 'Avec aides',
  aidsClosed: 'L’arbitre de cette table n’autorise aucune aide pendant la partie.',
  aidsAreMarked: 'Si vous les utilisez, toute la table le voit à côté de votre nom.',
  aidTools: 'Listes de mots, anagrammes et vérificateur.',

  results: 'Résultats',
  yourRecord: 'Imprimer votre feuille',
  sheetHeads: ['Coup', 'Tirage', 'Mot', 'Référence', 'Score'],
  ownHeads: ['Votre mot', 'Votre référence', 'Votre score', 'Compté', 'Remarques'],
};
