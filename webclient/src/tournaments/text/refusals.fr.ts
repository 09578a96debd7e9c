import type { en } from './refusals.en';

export const fr: typeof en = {
  no_such_tournament: 'Ce tournoi n’existe pas sur ce serveur. Vérifiez le lien.',
  no_such_series: 'Ce circuit n’existe pas sur ce serveur. Vérifiez le lien.',
  no_such_match: 'Ce match n’est pas encore apparié, ou une décision l’a annulé.',
  no_tournament_name: 'Donnez un nom au tournoi.',
  no_entrant_of_that_name: 'Personne de ce nom n’a été trouvé dans ce tournoi.',
  tournaments_full: 'Le serveur ne peut pas accueillir plus de tournois. Réessayez plus tard.',
  too_many_tournaments: ({ most }) =>
    `Vous avez ${most} tournois non terminés. Terminez-en un ou annulez-le d’abord.`,
  too_many_rehearsals: ({ most }) =>
    `Vous avez ${most} répétitions en cours. Terminez-en une ou annulez-la d’abord.`,
  series_full: ({ most }) =>
    `Un circuit compte ${most} tournois et épreuves au plus. Commencez-en un autre.`,

  no_such_meeting: 'Cette épreuve n’existe pas sur ce serveur. Vérifiez le lien.',
  no_meeting_name: 'Donnez un nom à l’épreuve.',
  meetings_full: 'Le serveur ne peut pas accueillir d’autres épreuves. Réessayez plus tard.',
  too_many_meetings: ({ most }) => `Vous avez ${most} épreuves. Supprimez-en une d’abord.`,
  meeting_full: ({ most }) => `Une épreuve compte ${most} parties au plus.`,
  game_counted: 'Cette partie compte dans une autre épreuve. Retirez-la d’abord de celle-ci.',
  no_score_sheet: 'Cette partie ne peut pas compter dans une épreuve, car elle n’a pas d’arbitre.',
  not_an_official:
    'Seul l’arbitre d’une partie, ou l’un de ses correcteurs, peut l’ajouter à une épreuve.',

  no_such_discipline: 'Ce serveur ne peut pas organiser de tournoi de ce jeu.',
  start_is_past: 'Cette heure de début est déjà passée. Choisissez-en une plus tardive.',
  start_is_far: ({ days }) => `Un tournoi doit commencer d’ici ${days} jours.`,
  no_rehearsal: 'Le serveur n’a pas de robot pour répéter ce tournoi.',
  no_ratings: 'Ce jeu n’a pas de cote pour désigner les têtes de série.',
  format_misfit: 'Un concours demande un jeu en solo, et les autres formules un jeu à plusieurs.',
  needs_two_players: 'Ce jeu ne se joue pas à deux.',
  heat_too_large: ({ most }) => `Une série de ce jeu compte ${most} joueurs au plus.`,
  heat_is_one_game: 'Une série de ce jeu se joue en une partie. Réglez la longueur sur 1.',
  arena_too_long: ({ hours }) => `Une arène dure ${hours} heures au plus.`,
  too_many_groups: ({ most }) =>
    `Ce nombre de joueurs permet ${most} poules au plus. Réduisez les poules, ou acceptez plus de joueurs.`,
  too_many_matches: ({ most }) =>
    `Un toutes rondes compte ${most} matchs au plus. Ajoutez des poules, ou acceptez moins de joueurs.`,
  cut_after_last: 'Personne ne peut se qualifier à l’issue de la dernière phase.',
  knockout_not_last: 'Une phase à élimination ou par séries doit être la dernière.',
  bad_cut: ({ most }) =>
    `De 2 à ${most} joueurs peuvent se qualifier, car cette phase n’en accepte pas plus.`,
  uneven_cut: ({ groups }) =>
    `Chaque poule doit avoir autant de qualifiés : leur nombre doit être un multiple de ${groups}.`,
  capacity_below_entries: ({ least }) =>
    `${least} joueurs sont déjà inscrits. Acceptez-en au moins autant.`,

  not_invited:
    'Ce tournoi est sur invitation. Demandez le lien à un organisateur, et vérifiez qu’il est entier.',
  already_entered: 'Votre inscription est déjà enregistrée.',
  entry_struck: 'Un organisateur a mis fin à votre participation.',
  entry_changed_often: ({ most }) =>
    `Votre inscription a changé ${most} fois, et ne peut plus changer.`,
  entry_closed: 'Les inscriptions sont closes.',
  tournament_full: 'Le tournoi est complet.',
  not_entered: 'Ce joueur ne participe pas au tournoi.',
  check_in_not_open: 'Le pointage n’est pas ouvert.',
  already_checked_in: 'Votre présence est déjà confirmée.',
  already_withdrawn: 'Vous ne participez déjà plus au tournoi.',
  no_contest: 'Aucun concours n’est en cours.',
  not_in_contest: 'Vous ne participez pas à ce concours.',
  attempt_open: 'Terminez l’essai que vous avez commencé.',
  no_attempt_left: 'Vous avez utilisé tous vos essais.',
  tournament_started: 'Le tournoi a déjà commencé.',
  tournament_paused: 'Le tournoi est en pause.',
  tournament_cancelled: 'Le tournoi est annulé.',

  organisers_only: 'Seul un organisateur de ce tournoi ou de cette épreuve peut faire cela.',
  organiser_was_faster:
    'Un autre organisateur vient de modifier le tournoi, et rien n’a été fait. Regardez ce qui a changé avant de recommencer.',
  too_many_acts: ({ most }) =>
    `Les organisateurs sont intervenus ${most} fois. Ils ne peuvent plus que reprendre, terminer ou annuler.`,
  too_many_organisers: ({ most }) => `Un tournoi a ${most} organisateurs au plus.`,
  founder_stays: 'La personne qui a créé le tournoi en reste toujours responsable.',
  too_few_entrants:
    'Il faut deux joueurs prêts à jouer. Une fois le pointage ouvert, seuls ceux qui ont pointé comptent.',
  not_paused: 'Le tournoi n’est pas en pause.',
  not_concluded: 'Il reste des matchs à jouer.',
  not_seeded_by_hand: 'Les têtes de série de ce tournoi ne se désignent pas à la main.',
  not_playing: 'La disqualification ne concerne que ceux qui jouent.',
  would_undo: ({ count }) => `Cela annulerait des matchs ultérieurs (${count}).`,
  bye_stands: 'Une exemption n’a pas de résultat à modifier.',
  bad_places: 'Donnez à chaque joueur un rang à partir de 1, ou un forfait.',
  needs_a_winner: 'Ce match ne peut pas être nul.',
};
