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
    'Vos réseaux enregistrés disparaissent aussi, comme vos brouillons, vos parties hors ligne, votre clé de signature et vos preuves dans ce navigateur.',

  onDevice: 'Gardé seulement sur cet appareil',
  onDeviceWhy: 'Le serveur n’a aucune copie de ces données :',
  onDeviceThings: (ofGames: string[]) => [
    'Votre reçu, qui montrerait que le serveur a changé son historique',
    'Votre clé secrète de signature, et les preuves de ce que vous avez envoyé dans vos parties',
    'Les brouillons de réseaux que vous n’avez pas enregistrés',
    ...ofGames,
    'Votre thème, votre langue, le son, et les joueurs que vous avez masqués',
  ],
  guestOnDevice:
    'Un invité ne peut pas se reconnecter. Ajoutez un mot de passe pour garder votre compte.',
  otherWaysIn: 'Autres moyens d’entrer',
  codes: {
    transfer: {
      title: 'Passer sur un autre appareil',
      why: 'Un code connecte un autre appareil à ce compte, une fois, dans les 10 minutes. Celui-ci reste connecté.',
      how: 'Scannez ceci avec l’autre appareil. Ou bien ouvrez-y « Se connecter », choisissez « J’ai un code », et saisissez-le.',
    },
    recovery: {
      title: 'Obtenir un code de secours',
      why: 'Ce serveur n’envoie pas de courriel. Si un jour vous ne pouvez plus vous connecter, un code de secours vous permet de choisir un nouveau mot de passe. Un nouveau code remplace le précédent.',
      how: 'Gardez ce code en lieu sûr : il ne sera plus affiché. Il sert une fois, et qui le détient peut prendre le compte.',
    },
  },
  makeCode: 'Créer le code',
  code: 'Code',
  haveCode: 'J’ai un code',
  useCode: 'Se connecter avec un code',
  useCodeWhy: 'Utilisez un code venu de votre autre appareil, ou votre code de secours.',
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
