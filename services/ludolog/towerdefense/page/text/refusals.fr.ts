import type { en } from './refusals.en';

export const fr: typeof en = {
  not_your_defense:
    'Cette partie est celle de quelqu’un d’autre\u00a0: vous ne pouvez que la regarder.',
  not_enabled: 'Le jeu est passé à un autre écran.',
  'wrong_state/too_long': 'Ce profil est plein, et n’accepte plus aucune action.',
  'wrong_state/locked': 'Gagnez le niveau précédent pour ouvrir celui-ci.',
  other_page: 'Ce réglage est sur une autre page.',
  no_such_item: 'Le jeu n’a pas cet objet. Rechargez la page.',
  owned: 'Vous l’avez déjà\u00a0: rien n’a été payé.',
  not_owned: 'Vous n’avez pas cet objet.',
  tier: 'Ce palier est déjà acheté\u00a0: rien n’a été payé.',
  branch: 'L’autre branche a dépassé son premier palier\u00a0: celle-ci est fermée.',
  coins: 'Vous n’avez pas assez de pièces.',

  'wrong_state/paused': 'La manche est en pause.',
  'wrong_state/running': 'La manche a déjà repris.',
  too_many_pauses:
    'Cette manche a connu trop de pauses pour reprendre. Vous ne pouvez que l’abandonner.',
  too_many_orders: 'Trop d’ordres à la fois.',
  'wrong_state/empty': 'Le chargeur est vide.',
  'wrong_state/full': 'Le chargeur est plein.',
  reloading: 'Finissez d’abord de recharger.',
  scrap: 'Pas assez de ferraille. Abattez des ennemis.',
  far: 'Trop loin. Approchez-vous.',
  unbuildable: 'On ne peut rien bâtir là.',
  'bad_move/unreachable': 'Cette case est hors de votre portée.',
  'bad_move/taken': 'La case est déjà prise.',
  'bad_move/occupied': 'Un ennemi occupe la case.',
  nothing_there: 'Il n’y a rien à vendre là.',
  'bad_move/too_many': 'Vous ne pouvez pas bâtir davantage.',
};
