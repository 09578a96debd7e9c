import type { en } from './refusals.en';

export const fr: typeof en = {
  teams_do_not_fit:
    'Pour jouer en équipes, il faut un salon Versus avec au moins une place par équipe.',
  versus_only: 'Seul le Versus a des manches, des handicaps et des règles modifiables.',
  solo_in_a_room: 'Un salon joue au Versus ou à la course classique.',
  seat_not_yours: 'Ce plateau est celui d’un autre joueur.',
  no_such_team_seat: 'Ce salon n’a pas cette place ou cette équipe.',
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
};
