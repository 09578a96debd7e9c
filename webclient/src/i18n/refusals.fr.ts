import { dateTime } from './format';
import type { en } from './refusals.en';
import type { Facts } from './shell';

export const fr: typeof en = {
  unreachable: 'Le serveur est injoignable. Vérifiez votre connexion.',
  unavailable: 'Le serveur est occupé ou redémarre. Réessayez dans un instant.',
  at_capacity:
    'Le serveur est plein et ne lance plus de nouvelle partie. Celles en cours continuent. Réessayez dans une minute.',
  invalid: 'Le serveur n’a pas accepté cette demande.',
  bad_name: 'Ce nom est trop court, trop long ou contient des caractères interdits.',
  bad_password: 'Ce mot de passe est trop court ou trop long.',
  signed_out: 'Votre connexion a pris fin.',
  wrong_password: 'Le nom ou le mot de passe est incorrect.',
  forbidden: 'Vous n’avez pas le droit de faire cela.',
  bad_origin: 'Le serveur ne reconnaît pas cette adresse. Prévenez la personne qui le gère.',
  bad_invite: 'Ce code d’invitation est incorrect.',
  banned: 'Ce compte a été exclu du serveur.',
  signup_closed: 'Ce serveur n’accepte pas de nouveaux joueurs.',
  not_found: 'Cela n’existe pas sur ce serveur. Vérifiez le lien.',
  name_taken: 'Ce nom est déjà pris, ou ressemble trop à un autre.',
  wrong_state: 'Ce n’est pas possible pour le moment.',
  bad_move: 'Ce coup n’est pas permis.',
  bad_file: 'Ce fichier ne peut pas être lu.',
  out_of_step: 'La page était en retard sur le serveur. Réessayez.',
  too_early: 'Il est trop tôt pour cela. Réessayez dans un instant.',
  room_full: 'Le salon est complet.',
  game_over: 'La partie est terminée.',
  too_large: 'C’est trop long.',
  too_frequent: 'Trop de demandes. Patientez un peu, puis réessayez.',
  internal: 'Une erreur s’est produite sur le serveur.',
  disk_full: 'Le disque du serveur est plein : aucune partie ne peut commencer.',
  no_name: 'Saisissez un nom de joueur',
  empty_file: 'Le fichier est vide.',
  foreign_file: 'Ce n’est pas un journal Ludolog.',
  cut_log: 'Le journal est tronqué. Téléchargez-le de nouveau.',
  large_file: 'Le fichier est trop gros pour être vérifié ici. Utilisez « ludolog verify ».',
  damaged_log: 'Le journal est abîmé.',
  newer_log: 'Ce journal est plus récent que la page. Rechargez la page.',

  broken_rule: 'Ce jeu a un défaut. Si cela dure, prévenez la personne qui gère le serveur.',
  malformed: 'Le serveur n’a pas compris cette page. Rechargez-la.',
  bad_field: ({ field }: Facts) =>
    `Une valeur n’est pas permise${field && ` (${field})`}. Si vous venez d’un lien, il est peut-être tronqué.`,
  bad_method: 'Le serveur n’accepte pas cette demande à cette adresse.',
  id_reused: 'Cela a déjà été envoyé avec un autre contenu. Réessayez.',
  no_such_address: 'Le serveur n’a rien à cette adresse. Rechargez la page.',
  no_such_game: 'Cette partie n’existe pas sur ce serveur. Vérifiez le lien.',
  no_such_player: 'Ce joueur n’existe pas sur ce serveur.',
  no_such_board: 'Ce classement n’existe pas sur ce serveur.',
  private: 'Cette partie est privée. Demandez le lien à ses joueurs, et vérifiez qu’il est entier.',
  private_over:
    'Cette partie était privée, et elle est finie. Son salon et sa discussion restent fermés, mais son journal est public, comme celui de toute partie.',
  removed: 'L’hôte vous a exclu de cette partie.',
  still_running: 'Cette partie n’est pas finie : son journal n’est pas encore public.',
  short_ledger: 'Le registre du serveur est plus court que ce reçu.',
  changed_hands: 'La partie a changé de place sur le serveur, et se remet à jour.',
  not_watching: 'La page n’est pas encore reliée à la partie. Réessayez dans un instant.',
  nothing_to_say: 'Le message est vide.',
  too_fast: ({ seconds }: Facts) => `C’est trop fréquent. Réessayez dans ${seconds} s.`,
  too_many_at_once:
    'Trop de choses sont ouvertes à la fois d’ici. Fermez un onglet, ou laissez finir un téléchargement.',
  too_many_games: ({ most }: Facts) =>
    `Vous avez ${most} parties de ce jeu en cours. Terminez-en une, ou abandonnez-en une.`,
  too_many_seats:
    'Vos salons en cours comptent trop de robots et de places vides. Quittez-en un d’abord.',
  too_many_bots:
    'Le serveur fait déjà jouer tous les robots qu’il peut. Demandez-en moins, ou réessayez dans quelques minutes.',
  rematch_not_yours: 'La revanche est réservée à ceux qui ont joué la partie.',
  rematch_too_early: 'Seule une partie jouée jusqu’au bout a une revanche.',
  rematch_started: 'La revanche a commencé sans vous.',

  bots_outnumber_seats: ({ most }) =>
    `Il y a plus de robots que de places libres. Le maximum est de ${most}.`,
  seat_held: 'Vous avez déjà une place dans ce salon.',
  seatless: 'Vous n’avez pas de place dans cette partie.',
  room_arranged: 'Ce salon est réservé aux joueurs que la file d’attente a réunis.',
  room_host_only: 'Seul l’hôte du salon peut faire cela.',
  too_few_free_seats: ({ free }) =>
    free === '0'
      ? 'Toutes les places de ce salon sont prises.'
      : `Il ne reste que ${free} place${free === '1' ? '' : 's'}.`,
  occupant_gone: 'Ce joueur ou ce robot a déjà quitté le salon.',
  not_a_bot: 'Cette place n’est plus celle d’un robot.',
  no_opponent: 'Il faut un adversaire. Invitez quelqu’un, ou ajoutez un robot.',
  match_started: 'Le match a déjà commencé.',
  seats_changed_often: 'Les places de ce salon ont trop souvent changé. Créez un autre salon.',
  bad_capacity: ({ least, most }) =>
    `Un salon de ce jeu a ${least === most ? most : `de ${least} à ${most}`} places.`,
  no_bot: 'Ce jeu n’a pas de robot.',
  not_started: 'Le match n’a pas encore commencé.',
  not_your_turn: 'Ce n’est pas à vous de jouer.',
  no_such_room: 'Ce salon n’existe pas. Il a peut-être été fermé, ou le lien est tronqué.',
  seats_closed:
    'Ce match appartient à un salon, qui en attribue les places. Demandez le lien du salon.',
  room_locked: 'L’hôte a verrouillé ce salon.',
  barred: 'L’hôte vous a interdit ce salon.',
  shown_out: 'L’hôte vous a fait sortir de ce salon.',
  room_crowded: 'Ce salon ne peut accueillir personne de plus.',
  room_list_full: ({ most }) => `Cette liste du salon compte ${most} joueurs au plus.`,
  too_many_rooms: ({ most }) => `Vous tenez ${most} salons. Fermez-en un d’abord.`,
  rooms_full: 'Le serveur ne peut pas ouvrir plus de salons. Rejoignez un salon public.',
  is_the_host: 'On ne peut pas faire cela à l’hôte.',
  in_line: 'Toutes les places du prochain match sont prises. Vous êtes dans la file du salon.',
  room_unnamed: 'Ce salon n’a plus de nom.',
  oneself: 'Vous ne pouvez pas faire cela à vous-même.',
  not_online: 'Ce joueur n’est pas joignable pour l’instant.',
  too_many_relations: ({ most }) =>
    `Cette liste compte ${most} joueurs au plus. Retirez-en un d’abord.`,
  muted: ({ until }) =>
    `La modération vous a retiré la parole jusqu’au ${dateTime(Number(until))}.`,
  muted_by_host: 'L’hôte vous a retiré la parole dans ce salon.',
  chat_needs_password: 'Seuls les comptes avec un mot de passe peuvent discuter ici.',
  chat_needs_seat: 'Seuls ceux qui ont une place peuvent discuter ici.',
  banned_for_now: ({ until }) =>
    `La modération a banni ce compte jusqu’au ${dateTime(Number(until))}.`,
  no_such_line: 'Le serveur n’a plus ce message. Signalez le joueur depuis sa page.',
  no_such_report: 'Ce signalement n’existe plus.',
  too_many_reports: 'La modération a trop de signalements en attente. Réessayez plus tard.',
  moderators_only: 'Seule la modération peut faire cela.',
  is_a_moderator: 'Seule la personne qui gère le serveur peut sanctionner un modérateur.',
  no_such_queue: 'Cette file d’attente n’existe pas sur ce serveur.',
  other_queue: 'Vous avez rejoint une autre file d’attente, peut-être dans un autre onglet.',
  queues_full: 'Les files d’attente sont pleines. Réessayez dans un instant.',
  ranked_bot: 'Les robots ne jouent pas de duels classés. La partie rapide leur est ouverte.',
  ranked_guest: 'Les duels classés demandent un compte avec un mot de passe.',

  signature_mismatch:
    'Votre signature ne convenait pas, peut-être parce qu’un autre onglet joue. Réessayez.',
  unknown_key: 'Le serveur n’a pas la clé de signature de cet appareil. Réessayez.',
  signature_required:
    'Cette partie n’accepte que des coups signés, et celui-ci n’a pas pu l’être. Réessayez dans un instant.',
  unsigned_inputs: 'Trop de vos coups attendent une signature. Rechargez la page.',
  too_many_keys: ({ most }: Facts) =>
    `Un compte peut avoir ${most} clés de signature au plus. Chargez une clé que vous avez enregistrée.`,
};
