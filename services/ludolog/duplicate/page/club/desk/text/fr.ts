import type { en } from './en';

export const fr: typeof en = {
  inClub: 'En club',
  inClubWhy:
    'Un arbitre, des bulletins et des téléphones à la même table, et un écran pour la salle.',
  runEvening: 'Arbitrer une soirée de club',
  joinWithCode: 'Rejoindre avec un code',
  yourEvents: 'Épreuves et saisons',
  onPaper: 'Certains jouent sur papier\u00a0?',
  eveningWhy:
    'Une seule table pour le papier et les téléphones. Vous en êtes l’arbitre\u00a0: vous donnez les tirages, placez les mots et saisissez les bulletins.',
  eveningName: 'Nom de la soirée',
  allowAids: 'Autoriser les aides, comme les anagrammes',
  arbitration: 'Avertissements, pénalités, solos et retardataires',
  settings: {
    free_warnings: 'Avertissements gratuits',
    penalty: 'Points d’une pénalité',
    solo_bonus: 'Prime de solo',
    solo_players: 'Joueurs requis pour les solos',
    late_share: 'De chaque top manqué, un retardataire reçoit',
    checks_scores: 'Un score erroné vaut un avertissement',
    best_first_word: 'Le premier mot compte à sa meilleure place',
  },
  lateShares: { zero: 'Rien', third: 'Le tiers', half: 'La moitié' },
  openEvening: 'Ouvrir la soirée',

  arbiter: 'Arbitre',
  corrector: 'Correcteur',
  toPlay: 'Jouer',
  toDesk: 'Arbitrage',
  control: 'Déroulement de la partie',
  toCorrect: 'Donnez votre nom pour corriger',
  awaitingYes: 'Vous proposez de corriger. La saisie s’ouvrira ici dès que l’arbitre aura accepté.',
  statuses: {
    waiting: 'Le premier tirage est attendu.',
    dealing: 'Le tirage est en cours.',
    thinking: 'Les joueurs cherchent.',
    choosing: 'L’arbitre choisit le mot.',
    review: 'Le tirage suivant est attendu.',
    played_out: 'Il ne reste plus de tirage. L’arbitre terminera après les derniers bulletins.',
    finished: 'Les résultats sont définitifs.',
  },
  paused: 'Le chronomètre est arrêté.',
  phonesDone: (done, of) => `Téléphones ayant validé\u00a0: ${done} sur ${of}.`,
  closeWhy: (phones) =>
    `${phones} ${phones > 1 ? 'téléphones n’ont' : 'téléphone n’a'} pas validé. Seul un coup déjà préparé y comptera.`,
  chooseFor: (move) => `Mot retenu au coup ${move}`,
  otherWord: 'Ou un autre mot et sa case',
  place: 'Placer',
  placeOther: 'Le placer quand même',
  belowTop: (score, top) =>
    `Ce mot rapporte ${score}, et le top est à ${top}. Le top du coup serait de ${score}.`,
  acceptWord: (word) => `Admettre ${word}`,
  acceptWhy: 'Il sera admis à tous les coups de cette partie, pour tous les joueurs.',
  refuseWord: (word) => `Refuser ${word}`,
  refuseWhy: 'Tout bulletin de cette partie qui le forme vaudra 0.',
  noTopLeft: 'Tous les coups listés forment un mot refusé. Tapez le mot à placer.',
  placed: (move) => `Coup ${move}\u00a0:`,
  takeBackWord: 'Retirer le mot',
  takeBackWordWhy: (word) =>
    `${word} quitte la grille, et vous choisissez de nouveau. Les bulletins de ce coup sont conservés.`,
  takeBackRack: 'Annuler le tirage',
  takeBackRackWhy: (move) =>
    `Le coup ${move} est annulé. Ses bulletins et les réponses des téléphones sont perdus.`,
  playedOut: 'Il ne reste plus de tirage. Saisissez les derniers bulletins, puis terminez.',
  finish: 'Terminer la soirée',
  finishWhy: (missing, unsettled) =>
    [
      missing
        ? `Il manque ${missing} ${missing > 1 ? 'bulletins, qui vaudront' : 'bulletin, qui vaudra'} 0.`
        : 'Il ne manque aucun bulletin.',
      unsettled ? `Vos saisies non réglées (${unsettled}) seront perdues.` : '',
      'Rien ne pourra plus être corrigé.',
    ].join(' '),
  results: 'Voir les résultats',

  panels: {
    slips: 'Bulletins',
    standings: 'Rangs',
    players: 'Joueurs',
    bag: 'Sac',
    evening: 'Soirée',
  },
  invitePlayers: 'Joueurs sur téléphone',
  shortCode: 'Code court\u00a0:',
  inHall: 'Dans la salle',
  prints: {
    slips: 'Imprimer des bulletins',
    sheet: 'Imprimer la partie',
    records: 'Imprimer les feuilles de route',
  },
  aidsAndWords: 'Aides et mots',
  isAccepted: (word) => `${word} est admis.`,
  isRefused: (word) => `${word} est refusé.`,
  abandon: 'Abandonner la partie',
  abandonWhy:
    'La partie s’arrête ici pour tous, sans classement. Pour garder ses résultats, terminez-la plutôt.',
  aided: 'Ont utilisé une aide\u00a0:',
  nobodyAided: 'Personne n’a utilisé d’aide.',
  asGuest:
    'Vous êtes en invité : seul ce navigateur peut mener cette soirée, et gérer ses noms et ses classements.',
  correctors: 'Correcteurs',
  correctorsLink: 'Lien des correcteurs',
  correctorsWhy: 'Qui l’ouvre propose de corriger, et attend votre accord.',
  offers: 'propose de corriger.',
  appoint: 'Accepter',
  turnDown: 'Refuser',
  dismiss: 'Remercier',
  dismissWhy:
    'Cette personne ne pourra plus saisir de bulletins, ni se proposer. Ceux qu’elle a saisis restent.',
};
