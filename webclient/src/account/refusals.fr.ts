import type { en } from './refusals.en';

export const fr: typeof en = {
  name_too_long: ({ most }) => `Un nom peut avoir ${most} caractères au plus.`,
  name_invisible:
    'Un nom ne peut pas contenir de caractère invisible ou de contrôle. Saisissez-le de nouveau.',
  name_reserved:
    'Ce nom ressemble à ce qui désigne un robot ou un joueur supprimé. Choisissez-en un autre.',
  password_length: ({ least, most }) =>
    `Un mot de passe doit avoir de ${least} à ${most} caractères.`,
  wrong_current_password: 'Ce n’est pas votre mot de passe actuel.',
  no_password_yet: 'Ce compte n’a pas encore de mot de passe. Ajoutez-en un d’abord.',
  has_password: 'Ce compte a déjà reçu un autre mot de passe. Rechargez la page.',
  sign_up_differs:
    'Un essai précédent a bien créé ce compte, avec un autre mot de passe. Saisissez celui-là, ou connectez-vous avec.',
  bad_code: 'Ce code est faux, a déjà servi, ou est trop ancien.',
  recovery_needs_password: 'Avec un code de secours, choisissez un nouveau mot de passe.',
  settings_too_large: 'Vos réglages sont trop volumineux pour que le serveur les garde.',
  account_changed: 'Un autre onglet a changé de compte : rien n’a été fait.',
  body_too_large: ({ most }) =>
    `C’est trop gros pour être envoyé. La limite est de ${Math.floor(Number(most) / 1024)} Kio.`,
  body_cut_short:
    'La demande n’est pas arrivée entière au serveur. Vérifiez votre connexion et réessayez.',
};
