import type { en } from './refusals.en';

const tilesIn = (tiles: string) =>
  [...tiles].map((it) => (it === '?' ? 'un joker' : it)).join(', ');

export const fr: typeof en = {
  unknown_word: ({ words, lexicon }) =>
    `${words.replaceAll(' ', ', ')} ${words.includes(' ') ? 'ne sont' : 'n’est'} pas dans le lexique ${lexicon}.${lexicon === 'fr' ? ' Ce n’est pas l’ODS.' : ''}`,
  one_joker: 'En partie joker, chaque tirage compte un joker et un seul, noté ?.',
  not_on_rack: ({ tiles }) => `Il manque au tirage : ${tilesIn(tiles)}.`,
  not_in_bag: ({ tiles }) => `Il manque dans le sac : ${tilesIn(tiles)}.`,
  occupied: ({ square, tile }) => `La case ${square} porte déjà un ${tile}.`,
  off_board: ({ word }) => `${word} sort de la grille.`,
  incomplete: ({ word }) => `Avec les lettres qu’il touche, le mot est ${word}.`,
  too_many: ({ most }) => `On pose ${most} lettres au plus.`,
  rack_size: ({ most }) => `Un tirage compte ${most} lettres au plus.`,
  board: ({ square }) => `Cette grille est impossible${square ? ` : voyez ${square}` : ''}.`,
  apart: 'Le mot doit se raccorder à la grille.',
  centre: 'Le premier mot est horizontal et passe par H8.',
  no_tile: 'Ce mot est déjà sur la grille.',
  no_square: 'Ajoutez la référence : H4, ou 4H en vertical.',
  square: 'Une référence s’écrit H4, ou 4H en vertical.',
  spelling: 'Un mot compte de 2 à 15 lettres.',
  blank_letter: 'Il faut une lettre au joker, comme dans MAiSON.',
  rack: 'Un tirage s’écrit de A à Z, avec ? pour un joker.',
  scattered: 'Les lettres doivent être alignées.',
  gap: 'Il y a un trou entre les lettres.',
  nothing: 'Posez d’abord un mot.',
  compiling: 'Le serveur prépare son solveur, ce qu’il fait une fois après l’installation.',
  closed_lexicon: ({ lexicon }) => `Le lexique ${lexicon} ne peut pas être téléchargé.`,
  changed_lexicon: ({ lexicon }) =>
    `Le lexique ${lexicon} du serveur a changé, et ses parties avec lui. Celle-ci reste sur cet appareil.`,
  no_storage: 'Le stockage de ce navigateur est plein ou désactivé.',
  not_kept:
    'Cette partie n’est plus sur cet appareil. Elle a été rendue ou retirée dans un autre onglet.',
  would_be_aid: 'La réponse n’est pas affichée : votre partie en cours reste classée.',
  lexicon_not_here: 'Ce serveur n’a pas ce lexique. Choisissez-en un autre dans les options.',
  unplayable_sheet: ({ move }) =>
    `Le coup ${move} de la feuille est injouable avec cette formule et ce lexique.`,
  not_the_arbiter: 'Seul l’arbitre de cette partie peut le faire.',
  not_at_the_table: 'Vous ne jouez pas dans cette partie.',
  not_a_table: 'Cette partie se joue seul : ce n’est pas une table.',
  table_full: ({ most }) => `La table est complète : elle compte ${most} places.`,
  too_many_joins: ({ most }) =>
    `Vous avez rejoint cette table ${most} fois, ce qui est le maximum.`,
  too_many_tries: ({ most }) =>
    `Vous avez préparé ${most} coups avec ce tirage. Validez le meilleur.`,
  too_many_table_pauses: ({ most }) => `Une partie se met en pause ${most} fois au plus.`,
  move_still_open: 'Le coup n’est pas clos : le suivant ne peut pas commencer.',
  move_closed: 'Ce coup est déjà clos.',
  already_validated: 'Vous avez déjà validé votre solution.',
  table_paused: 'L’arbitre a mis la partie en pause. Jouez à la reprise.',
  table_not_paused: 'La partie a déjà repris.',
  clock_not_running: 'La partie est déjà en pause, ou le temps est écoulé.',
  still_dealing: 'Le tirage est encore en cours. Réessayez dans un instant.',
  begun_online: 'Cette partie a été commencée sur le serveur : elle ne peut pas être rendue.',
};
