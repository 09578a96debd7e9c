import type { en } from './refusals.en';

export const fr: typeof en = {
  bots_outnumber_seats: ({ most }) =>
    `Il y a plus de robots que de places libres. Le maximum est de ${most}.`,
  teams_do_not_fit:
    'Pour jouer en équipes, il faut un salon Versus avec au moins une place par équipe.',
  rounds_need_a_duel:
    'Seul un salon Versus à deux places, sans équipes, se joue en plusieurs manches.',
  seat_held: 'Vous avez déjà une place dans ce salon.',
  seatless: 'Vous n’avez pas de place dans cette partie.',
  seat_not_yours: 'Ce plateau est celui d’un autre joueur.',
  room_arranged: 'Ce salon est réservé aux joueurs que la file d’attente a réunis.',
  room_host_only: 'Seul l’hôte du salon peut faire cela.',
  too_few_free_seats: ({ free }) =>
    free === '0'
      ? 'Toutes les places de ce salon sont prises.'
      : `Il ne reste que ${free} place${free === '1' ? '' : 's'}.`,
  no_such_team_seat: 'Ce salon n’a pas cette place ou cette équipe.',
  occupant_gone: 'Ce joueur ou ce robot a déjà quitté le salon.',
  not_a_bot: 'Cette place n’est plus celle d’un robot.',
  no_opponent: 'Il faut un adversaire. Invitez quelqu’un, ou ajoutez un robot.',
  match_started: 'Le match a déjà commencé.',
  seats_changed_often: 'Les places de ce salon ont trop souvent changé. Créez un autre salon.',
  board_out:
    'Votre plateau n’est déjà plus en jeu. La partie se terminera d’elle-même quand les autres auront fini.',
  keys_out_of_step: 'Votre plateau est décalé par rapport à celui du serveur, et se remet à jour.',
  keys_ahead_of_clock: 'Votre plateau est en avance sur l’horloge du match, et l’attend.',
  keys_too_fast: 'C’est plus de touches que le jeu n’en accepte en si peu de temps.',
  match_clock_stopped: 'L’horloge est arrêtée pour le moment.',
  match_clock_runs: 'La partie a déjà repris.',
  match_cannot_pause: 'Seule une partie en solo peut être mise en pause.',
  run_paused_often: 'Cette partie a été trop souvent mise en pause pour l’être encore.',
  no_targets: 'On ne vise qu’en Versus, tant que son plateau est en jeu.',
  not_an_opponent: 'Ce plateau n’est pas celui d’un adversaire.',
  aimed_often: 'Vous avez trop souvent changé de cible dans ce match.',
  no_such_queue: 'Cette file d’attente n’existe pas sur ce serveur.',
  other_queue: 'Vous avez rejoint une autre file d’attente, peut-être dans un autre onglet.',
  queues_full: 'Les files d’attente sont pleines. Réessayez dans un instant.',
  ranked_bot: 'Les robots ne jouent pas de duels classés. La partie rapide leur est ouverte.',
  ranked_guest: 'Les duels classés demandent un compte avec un mot de passe.',
};
