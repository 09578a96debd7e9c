import type { en } from './en';

const count = (n: number, noun: string) => `${n} ${noun}${n > 1 ? 's' : ''}`;

export const fr: typeof en = {
  intro:
    'Retrouvez une partie terminée, parcourez ses enregistrements ou vérifiez un journal en votre possession.',
  find: 'Chercher des parties',
  player: 'Nom ou identifiant du joueur',
  kind: 'Jeu',
  anyKind: 'Tous',
  from: 'Du (UTC)',
  until: 'Au (UTC)',
  search: 'Chercher',
  noSuchPlayer: 'Aucun joueur n’a ce nom ou cet identifiant.',
  noGames: 'Aucune partie terminée ne correspond.',
  inspect: 'Détail',
  wholeExport: 'Télécharger le journal de toutes les parties',

  checkFile: 'Vérifier un journal',
  dropHere: 'Déposez un journal sur cette page, ou choisissez-en un.',
  staysHere: (mebibytes) =>
    `Il est vérifié dans ce navigateur et n’est envoyé nulle part. Jusqu’à ${mebibytes} Mio.`,
  choose: 'Choisir un fichier',
  checking: 'Vérification…',
  fileGone: 'Un fichier est oublié quand la page est rechargée. Choisissez-le de nouveau.',

  sound: (games) => `Aucun problème dans ${count(games, 'partie')}.`,
  soundRecords: 'Aucun problème dans les enregistrements, mais aucun coup n’a été vérifié.',
  unsound: (problems) => `${count(problems, 'problème')}.`,
  more: (n) => `Et ${n} de plus.`,
  signers: {
    trusted: 'Signé avec la clé de ce serveur, que ce navigateur conserve.',
    file: 'Signé seulement avec la clé que porte le fichier, qui n’est pas celle que conserve ce navigateur. Cela montre seulement que le fichier est cohérent avec lui-même.',
  },
  whole: 'C’est un export complet : aucune partie ne peut y manquer jusqu’à son point de contrôle.',
  part: 'C’est un extrait du journal, qui ne dit rien des autres parties.',
  extendsReceipt: 'Il prolonge le reçu que conserve ce navigateur.',
  unended: (n) => `Parties ouvertes et non terminées : ${n}.`,
  restored: (n: number) =>
    `Le serveur a été restauré ${n} fois ; ce qui a été joué après une sauvegarde est perdu.`,
  struck: (n: number) => `Parties tenues hors des classements par décision : ${n}.`,
  unchecked: (n) =>
    `Les coups de ${count(n, 'partie')} n’ont pas été vérifiés : cette page n’en a pas les règles.`,
  tournaments: (n) =>
    `Il contient ${count(n, 'tournoi')}. Cette page compare chaque résultat au journal de sa partie. Les appariements et le classement ne sont pas vérifiés ici : « ludolog verify » s’en charge.`,
  tournamentPage: 'La page du tournoi',
  limits:
    'Cette page vérifie la signature, le registre, chaque chaîne et chaque graine, les tirages et les coups. « ludolog verify » va plus loin : chaque décision, et les classements.',
  expected: 'Attendu',
  found: 'Trouvé',
  findings: {
    frame: 'Des octets ont changé ici : la somme de contrôle est fausse.',
    form: 'Les données sont mal formées.',
    closing: 'L’empreinte finale ne correspond pas au fichier.',
    length: 'Le fichier continue après sa fin.',
    signature: 'Le point de contrôle n’a pas de signature valide.',
    index: 'Une feuille du registre manque ou est déplacée.',
    root: 'Les feuilles ne sont pas celles que signe le point de contrôle.',
    restoration: 'Une restauration cite un autre historique que les feuilles qui la précèdent.',
    inclusion: 'Une feuille n’est pas dans le registre signé.',
    receipt: 'Cet historique diffère du reçu que conserve ce navigateur.',
    sealing: 'La partie n’a pas exactement un début et une fin.',
    missing: 'La partie est terminée, mais ses enregistrements manquent.',
    count: 'Le nombre d’enregistrements n’est pas celui annoncé.',
    order: 'Un enregistrement manque, est répété ou est déplacé.',
    chain: 'L’enregistrement ne suit pas le précédent : l’un des deux a été modifié.',
    version: 'L’enregistrement compte mal ses étapes.',
    time: 'L’enregistrement est plus ancien que le précédent.',
    commitment: 'La graine n’est pas celle sur laquelle le serveur s’était engagé.',
    leaf: 'Les enregistrements ne sont pas ceux que le registre a scellés.',
    ending: 'La partie ne se termine pas à son dernier enregistrement.',
    unplayed: 'Le tournoi compte une partie qui n’est pas dans le fichier.',
    credit:
      'Le tournoi compte un autre résultat, ou d’autres conditions, que le journal de la partie.',
    lapse: 'Le tournoi a écarté un essai qui s’était terminé à temps.',
  },

  record: (n) => `Enregistrement ${n}`,
  recordCount: (n) => count(n, 'enregistrement'),
  records: 'Enregistrement',
  time: 'Heure',
  hash: 'Empreinte',
  previous: 'Empreinte précédente',
  server: 'serveur',
  takeover: 'Cet enregistrement n’a pas d’étape : un autre processus a repris la partie.',
};
