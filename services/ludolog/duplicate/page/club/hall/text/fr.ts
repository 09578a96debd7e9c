import type { en } from './en';

const COUNTRIES =
  'Algérie Belgique Canada Danemark Égypte France Grèce Hongrie Italie Jordanie Kenya Luxembourg Maroc Norvège Océanie Portugal Québec Roumanie Suisse Tunisie Uruguay Venezuela Wallonie Xénophon Yougoslavie Zambie';

export const fr: typeof en = {
  joinByCode: 'Rejoindre par code',
  tableCode: 'Code de la table',
  tableCodeWhy: 'Il figure sur l’écran de la salle, et l’arbitre le connaît.',
  joinAsPlayer: 'Rejoindre pour jouer',
  openProjector: 'Ouvrir la projection',

  scanOrGoTo: 'Pour jouer, scannez ou allez sur',
  toJoin: 'Pour rejoindre',
  scanForResults: 'Scannez pour voir les résultats',
  code: 'Code',
  onlyHere:
    'Les téléphones n’atteignent pas cette adresse. Ouvrez cette page par l’adresse de l’ordinateur sur le réseau.',
  pause: 'Pause',
  last: (seconds) => `${seconds} dernières secondes`,
  redraw: 'Rejet',
  kept: 'Reliquat',
  topOf: (move) => `Top du coup ${move}`,
  placedAt: (move, top) => `Coup ${move} (top\u00a0: ${top})`,
  solo: 'Solo\u00a0:',
  findersSoFar: (n) => (n ? `Trouvé ${n} fois pour l’instant.` : 'Correction en cours.'),
  standingsAfter: (move) => `Classement après le coup ${move}`,
  provisional: (n) => `Provisoire\u00a0: ${n} ${n === 1 ? 'bulletin' : 'bulletins'} à saisir`,
  finalStandings: 'Classement final',
  notices: {
    waiting: 'La partie va commencer.',
    timeUp: 'Temps écoulé.',
    review: 'Le tirage suivant arrive.',
    rackBack: 'Le tirage est annulé.',
    wordBack: (word) => `Le mot ${word} est retiré.`,
    playedOut: 'C’était le dernier coup.',
  },
  voice: {
    off: 'Annonces vocales',
    asleep: 'Cliquez pour entendre',
    on: 'Couper les annonces',
    failed: 'Ce navigateur n’a pas de voix',
  },

  alphabet: COUNTRIES.split(' '),
  said: {
    voiceOn: 'Les annonces sont activées.',
    move: (move) => `Coup numéro ${move}.`,
    redraw: 'Rejet.',
    kept: (tiles) => `Reliquat\u00a0: ${tiles}.`,
    added: (tiles) => `Nouvelles lettres\u00a0: ${tiles}.`,
    rack: (tiles) => `Tirage\u00a0: ${tiles}.`,
    // A voice would read a lone Y as the word.
    letter: (letter, word) => `${letter === 'Y' ? 'i grec' : letter} comme ${word}`,
    blank: 'joker',
    blankAs: (word) => `joker pour ${word}`,
    warning: (seconds) => `Il reste ${seconds} secondes.`,
    timeUp: 'Terminé.',
    top: (word) => `Le top est\u00a0: ${word}.`,
    placed: (word) => `Le mot retenu est\u00a0: ${word}.`,
    where: (square, down, score) =>
      `En ${square}, ${down ? 'verticalement' : 'horizontalement'}, pour ${score} ${score > 1 ? 'points' : 'point'}.`,
    paused: 'La partie est en pause.',
    resumed: 'La partie reprend.',
    over: 'La partie est terminée.',
  },
};
