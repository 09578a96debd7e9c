import type { en } from './en';

export const fr: typeof en = {
  playBot: 'Défier un robot',
  inviteFriend: 'Inviter un ami',

  seats: 'Places',
  public: 'Public',
  private: 'Sur invitation',
  freeSeats: (n) => `${n} libre${n > 1 ? 's' : ''}`,
  host: 'Hôte',
  ready: 'Prêt',
  notReady: 'Pas prêt',
  getReady: 'Je suis prêt',
  standDown: 'Je ne suis pas prêt',
  startNow: 'Lancer',
  startWithout: 'Lancer sans les absents',
  absent: (n) =>
    n > 1
      ? `${n} joueurs sont absents, et perdront leur place.`
      : 'Un joueur est absent, et perdra sa place.',
  waitForAbsent: 'Le match pourra commencer au retour des absents.',
  remove: (name) => `Retirer ${name}`,
  unseat: (name) => `Libérer la place de ${name}`,
  removeWhy: (name) => `${name} ne pourra plus prendre place dans ce salon.`,
  removePlayer: 'Retirer le joueur',
  removed: 'L’hôte vous a retiré de ce salon',
  removedWhy: 'Vous ne pouvez plus y prendre place, mais d’autres parties vous attendent.',
  takeSeat: 'Prendre place',
  leave: 'Quitter',
  justWatch: 'Regarder',
  joinLine: 'Attendre une place',
  placeInLine: (place) => `Vous êtes ${place} dans la file.`,
  away: 'Absent',
  thisRoom: 'Ce salon',
  matchNumber: (n) => `Match ${n}`,
  score: 'Matchs gagnés',
  startsSoon: 'Dans quelques secondes, il commence sans les retardataires.',
  needPlayer: 'Personne n’a encore pris place.',
  needRival: 'Envoyez le lien à un ami, ou ajoutez un robot.',
  startsWhenReady: (unready) =>
    `Le match commence quand tout le monde est prêt, ou quand l’hôte le lance. ${unready} ${unready > 1 ? 'joueurs ne sont pas prêts' : 'joueur n’est pas prêt'}.`,
  matchFound: 'Match trouvé',
  startsWhenHere: 'Il commence dès que tout le monde est là.',
  noShow: 'Le match est annulé',
  noShowWhy: 'Un joueur ne s’est pas présenté. Le match ne compte pour personne.',
  fullButWatch: 'Le salon est complet. Restez ici pour regarder le match.',

  watching: 'Spectateur',
  inviteSpectator: 'Inviter un spectateur',
  inviteSpectatorWhy: 'Cette partie est privée. Quiconque a ce lien peut la regarder et discuter.',

  victory: 'Victoire !',
  wins: (name) => `${name} gagne`,
  came: (place) => `Vous finissez ${place}`,
  noWinner: 'Personne ne gagne',
  draw: 'Première place partagée',
  abandoned: 'Cette partie a été abandonnée',
  ranked: 'Votre résultat compte pour le classement.',
  leftOut: {
    same_rival:
      'Hors classement : seules 5 victoires par jour comptent contre le même adversaire. Le jour change à minuit UTC.',
    ruling: 'Hors classement : le responsable du serveur a retiré cette partie des classements.',
  },
  nextMatch: 'Match suivant',
  playNext: 'Jouer le prochain match',
  backToRoom: 'Retour au salon',
  playAgain: 'Rejouer',
  rematch: 'Revanche',
  friendlyRematch: 'Revanche amicale',
  joinRematch: 'Accepter la revanche',
  wantRematch: (name, others) =>
    others
      ? `${name} et ${others} autre${others > 1 ? 's' : ''} veulent une revanche.`
      : `${name} veut une revanche.`,
  watchReplay: 'Revoir la partie',
  leaderboard: 'Classement',
  neverStarted: 'Cette partie s’est terminée avant de commencer : il n’y a rien à revoir.',
};
