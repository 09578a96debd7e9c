import type { en } from './en';

export const fr: typeof en = {
  passwordLength: (least, most) => `De ${least} à ${most} caractères.`,
  show: 'Afficher',
  hide: 'Masquer',
  thePassword: 'le mot de passe',
  passwordAdded: 'Votre mot de passe est ajouté. Il vous permet de vous connecter partout.',
  signedOut: 'Votre session est fermée.',
  deleted: 'Votre compte est supprimé.',
  signedInAs: (name) => `Ce navigateur est maintenant connecté sous le nom de ${name}.`,

  switchAccount: 'Utiliser un autre compte',
  loseGuest: (name) => `Perdre ${name} pour de bon ?`,
  loseGuestWhy:
    'Sans mot de passe, un invité ne peut pas revenir. Vous perdriez ce nom, vos résultats, vos parties et vos réseaux enregistrés, ainsi que les brouillons et les parties hors ligne de ce navigateur.',
  keepThen: { logout: 'Ajouter et se déconnecter', login: 'Ajouter et continuer' },
  leaveAnyway: { logout: 'Se déconnecter quand même', login: 'Se connecter quand même' },
  deleteHereToo:
    'Vos réseaux enregistrés disparaissent aussi, comme vos brouillons et vos parties hors ligne dans ce navigateur.',

  onDevice: 'Gardé seulement sur cet appareil',
  onDeviceWhy: 'Le serveur n’a aucune copie de ces données :',
  onDeviceThings: (ofGames: string[]) => [
    'Votre reçu, qui montrerait que le serveur a changé son historique',
    'Les brouillons de réseaux que vous n’avez pas enregistrés',
    ...ofGames,
    'Vos réglages, et les joueurs que vous avez masqués',
  ],
  guestOnDevice:
    'Un invité ne peut se connecter qu’ici. Ajoutez un mot de passe pour garder votre compte.',
  persistence: {
    granted: 'Ce navigateur a promis de les garder tant que vous ne les effacez pas.',
    open: 'Ce navigateur n’a pas promis de les garder. Il peut les effacer s’il manque de place ou, pour Safari, après une semaine sans visite.',
    denied:
      'Ce navigateur a refusé de le promettre. Il peut les effacer s’il manque de place ou, pour Safari, après une semaine sans visite. Ajouter le site aux favoris ou l’installer peut le faire changer d’avis.',
    impossible:
      'À cette adresse, on ne peut pas demander au navigateur de les garder : il faut HTTPS. Il peut les effacer s’il manque de place ou, pour Safari, après une semaine sans visite.',
  },
  askToKeep: 'Demander de les garder',
};
