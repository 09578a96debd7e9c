import { number } from '../i18n/format';
import type { en } from './en';

const count = (n: number, noun: string) => `${number(n)} ${noun}${n > 1 ? 's' : ''}`;

export const fr: typeof en = {
  intro:
    'Retrouvez une partie terminée, parcourez ses enregistrements ou vérifiez un journal en votre possession.',
  find: 'Chercher des parties',
  player: 'Nom ou identifiant du joueur, ou instant',
  kind: 'Jeu',
  anyKind: 'Tous',
  from: 'Du',
  until: 'Au',
  search: 'Chercher',
  noSuchPlayer: 'Aucun joueur n’a ce nom ou cet identifiant.',
  noGames: 'Aucune partie terminée ne correspond.',
  inspect: 'Détail',
  wholeExport: 'Télécharger le journal de toutes les parties',

  checkFile: 'Vérifier un journal',
  dropHere: 'Déposez un journal sur cette page, avec sa clé, un reçu ou ses noms si vous les avez.',
  staysHere: (mebibytes) =>
    `Il est vérifié dans ce navigateur et n’est envoyé nulle part. Jusqu’à ${mebibytes} Mio.`,
  choose: 'Choisir un fichier',
  checking: 'Vérification…',
  fileGone:
    'Cette partie est dans un fichier, et un fichier est oublié quand la page est rechargée. Choisissez-le de nouveau.',
  notInFile: 'Cette partie n’est pas dans le fichier donné. Choisissez celui qui la contient.',
  noCompanion:
    'Ce n’est pas non plus la clé d’un serveur, un reçu ou les noms de « ludolog export --names ».',
  serverKey: 'Clé du serveur du fichier',
  trustKey: 'S’y fier',
  badKey:
    'Ce n’est pas la clé d’un serveur. Une clé est une ligne en trois parties, jointes par « + ». Vérifiez qu’elle est entière.',
  witnessKey: 'C’est la clé d’un témoin. Saisissez-la parmi les témoins, ci-dessous.',
  given: { key: 'Clé :', receipt: 'Reçu :', names: 'Noms :' },
  forget: { key: 'Oublier la clé', receipt: 'Oublier le reçu', names: 'Oublier les noms' },

  witnesses: 'Témoins',
  noQuorum: 'Témoins : aucun n’est exigé',
  quorumOf: (needed, all) => `Témoins exigés : ${needed} sur ${all}`,
  quorumWhy:
    'Un témoin ne cosigne le registre d’un serveur que s’il prolonge ce qu’il a déjà vu. Demandez chaque clé à son propriétaire, et non au serveur. Cet appareil les retient.',
  witnessKeys: 'Clés des témoins, une par ligne',
  needed: 'Combien doivent cosigner',
  allWitnesses: 'Tous',
  remember: 'Retenir',
  manyWitnesses: (most) => `Vous pouvez donner ${most} témoins au plus.`,
  badWitness: (n) => `La clé ${n} n’est pas celle d’un témoin. Vérifiez qu’elle est entière.`,
  witnessTwice: (n) => `La clé ${n} est donnée deux fois.`,
  badQuorum: (most) => `Le nombre doit être un entier de 1 à ${most}.`,
  cosigned: (leaves, time) => `a cosigné le registre jusqu’à la feuille ${leaves}, le ${time}.`,
  notCosigned: 'n’a pas cosigné ce registre.',
  otherCosigners: (names) =>
    `Le fichier annonce aussi des cosignatures de ${names}. Elles ne comptent pas tant que vous ne donnez pas leurs clés.`,

  sound: (games) => `Aucun problème dans ${count(games, 'partie')}.`,
  unsound: (problems) => `${count(problems, 'problème')}.`,
  doubts: {
    noGame: 'Rien n’est confirmé : le fichier ne contient aucune partie.',
    unknownKey:
      'Non confirmé : la clé qui a signé ce fichier n’est pas de celles auxquelles vous vous fiez.',
    brokenReceipt: 'Non confirmé : le registre de ce serveur ne prolonge plus votre reçu.',
    noMove: 'Aucun problème dans les enregistrements, mais aucun coup n’a été vérifié.',
    openReceipt: 'Non confirmé : ce fichier ne peut pas être comparé au reçu donné.',
  },
  faulty: 'Problème',
  more: (n) => `Et ${n} de plus.`,
  signers: {
    given: 'Signé avec la clé que vous avez donnée.',
    pinned: 'Signé avec la clé de ce serveur, que ce navigateur conserve.',
    file: 'Signé seulement avec la clé que porte le fichier. Cela montre seulement que le fichier est cohérent avec lui-même. Obtenez la clé de son serveur d’une personne de confiance, et donnez-la ici.',
  },
  whole: 'C’est un export complet : aucune partie ne peut y manquer jusqu’à son point de contrôle.',
  part: 'C’est un extrait du journal, qui ne dit rien des autres parties.',
  extended: {
    given: 'Il prolonge le reçu que vous avez donné.',
    kept: 'Il concorde avec le reçu que conserve ce navigateur.',
  },
  signedInAll: (signed, all) =>
    `Les joueurs ont signé ${count(signed, 'commande')} sur ${number(all)}.`,
  boardsEqual: (n) => `Recompter ${count(n, 'classement')} donne les chiffres du fichier.`,
  recomputed: 'La tête de chaque classement, recomptée ici',
  board: (name) => `Classement : ${name}`,
  unended: (n) => `Parties ouvertes et non terminées : ${n}.`,
  restored: (n) =>
    `Le serveur a été restauré ${n} fois ; ce qui a été joué après une sauvegarde est perdu.`,
  struck: (n) => `Parties tenues hors des classements par décision : ${n}.`,
  tournamentPage: 'La page du tournoi',
  leftOut: {
    title: 'Non vérifié ici. « ludolog verify » s’en charge :',
    unchecked: (n) =>
      `Les coups et les résultats de ${count(n, 'partie')}, et le moment des contributions à la graine, car cette page n’en a pas les règles.`,
    tournaments:
      'Dans un tournoi : le tirage, les appariements, les décisions et le classement. Chaque résultat est comparé au journal de sa partie.',
    boards: (names) => `Ces classements : ${names}.`,
    partBoards: 'Les classements, qui demandent un export complet.',
    receipts: {
      given: 'Le reçu donné. Exportez cet extrait avec « --receipt », ou prenez un export complet.',
      kept: 'Le reçu que conserve ce navigateur, qui demande un export fait avec « --receipt ».',
    },
    credits: (n) =>
      `${count(n, 'résultat')} venant de parties absentes de ce fichier, ou non vérifiées.`,
    defaults: (n) =>
      `Dans ${count(n, 'requête')} avec signature, que les valeurs omises par le joueur sont celles par défaut.`,
    idle: (n) =>
      `Que l’inactivité a assez duré là où le serveur a mis fin à ${count(n, 'partie')}.`,
  },

  signatures: 'Signatures',
  signed: (signed, all) => `a signé ${count(signed, 'commande')} sur ${number(all)}.`,
  keyEvents: (signed, all) => `Cela couvre ${count(signed, 'action')} sur ${number(all)}.`,
  unsigned: (all) => `n’a rien signé : seul le serveur répond de ${count(all, 'commande')}.`,
  sentNothing: 'n’a envoyé aucune commande.',
  firstUnsigned: 'Première commande non signée :',
  noContribution: 'Aucun joueur n’a contribué à la graine.',
  takesNoContribution:
    'Les contributions à la graine du serveur ne jouent aucun rôle dans cette partie.',
  noCoverage: 'Elles ne prouvent rien ici, car ce journal n’a pas pu être confirmé.',
  brief: {
    signed: (names) => `Signé : ${names}.`,
    partly: (names) => `Signé en partie : ${names}.`,
    unsigned: (names) => `Non signé : ${names}.`,
    seed: (names) => `Contributions à la graine : ${names}.`,
  },

  field: (path) => `Dans : ${path}`,
  expected: (value) => `Attendu : ${value}`,
  found: (value) => `Trouvé : ${value}`,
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
    encoding: 'L’enregistrement répète une clé, ou n’est pas dans le codage le plus court.',
    claim: 'L’enregistrement compte mal les reprises de la partie.',
    repeated: 'Une requête est enregistrée deux fois.',
    opening: 'La partie n’a pas une ouverture unique, seule dans son premier enregistrement.',
    command: 'Les événements ne sont pas ceux que donne la commande.',
    summary: 'Le résumé n’est pas celui que donne la partie.',
    ruling: 'La partie est annulée avant sa fin, ou déclassée alors qu’elle n’est pas en cours.',
    exposed: 'La partie a continué après une restauration, et est restée classée.',
    givenKey: 'Le point de contrôle n’est pas signé par la clé que vous avez donnée.',
    givenReceipt: 'L’historique a été réécrit : le registre ne prolonge pas le reçu donné.',
    receiptSignature: 'Le reçu donné porte une fausse signature.',
    receiptOrigin: 'Le reçu donné est celui d’un autre registre.',
    receiptRestored:
      'Le serveur a été restauré d’une sauvegarde plus ancienne que votre reçu : des parties sont perdues.',
    receiptLonger:
      'Le reçu couvre plus que le fichier : l’historique a été tronqué, sauf si le fichier est plus ancien que le reçu.',
    cosignature: 'La cosignature de ce témoin est fausse.',
    fork: 'Un autre historique a été montré à ce témoin.',
    quorum: 'Trop peu de vos témoins ont cosigné ce registre.',
    beyond: 'Trop peu de vos témoins ont vu la fin de cette partie.',
    notes: 'Une clé ou une signature est répétée ou déplacée.',
    contribution:
      'Ce joueur n’a pas contribué à cette graine : elle a été remplacée, ou sa clé l’a été.',
    lateSeed: 'Ce joueur contribue deux fois à la graine, ou après son usage.',
    request: 'La commande n’est pas celle que ce joueur a signée.',
    requestSignature:
      'La signature de ce joueur est fausse : la commande, ou une précédente, a été modifiée.',
    unsigned: 'La commande de ce joueur n’est pas signée, alors que la partie l’exige.',
    inputs:
      'Les actions de ce joueur, d’ici à sa signature suivante, ne sont pas celles qu’il a signées.',
    stripped:
      'Les signatures de ce joueur ont été retirées : trop d’actions de suite n’en ont pas.',
    swappedKey: 'Une clé signe pour ce joueur alors que le registre ne la lui attribuait pas.',
    board: 'Le classement n’est pas celui que donnent les parties.',
    boardCount: 'Le classement compte des parties ou des décisions que le registre n’a pas.',
    unplayed: 'Le journal compte une partie qui n’est pas dans le fichier.',
    credit: 'Le journal compte un autre résultat, ou d’autres conditions, que celui de la partie.',
    lapse: 'Le tournoi a écarté un essai qui s’était terminé à temps.',
    uncalled: 'Le tournoi compte une partie que le serveur n’a pas ouverte pour lui.',
    stray: 'Une partie a été jouée comme match de ce tournoi, qui ne l’a jamais appelée.',
    renamed: 'Le tournoi a été ouvert sous l’identifiant d’un autre.',
  },

  record: (n) => `Enregistrement ${n}`,
  recordCount: (n) => count(n, 'enregistrement'),
  records: 'Enregistrement',
  time: 'Heure',
  hash: 'Empreinte',
  previous: 'Empreinte précédente',
  server: 'serveur',
  takeover: 'Cet enregistrement n’a pas d’étape : un autre processus a repris la partie.',
  onlyNotes: 'Cet enregistrement n’a pas d’étape, seulement des clés ou des signatures de joueurs.',
  replayHere: 'Revoir à partir de cet instant',
};
