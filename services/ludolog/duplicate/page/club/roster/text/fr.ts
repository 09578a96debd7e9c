import type { en } from './en';

const players = (count: number) => `${count} ${count > 1 ? 'joueurs' : 'joueur'}`;

export const fr: typeof en = {
  players: 'Joueurs',
  count: players,
  nobodyYet: 'Personne n’est encore inscrit. Saisissez un nom, ou importez une liste.',
  noMatch: 'Personne ne correspond.',
  search: 'Chercher un joueur',
  name: 'Nom',
  table: 'Table',
  category: 'Catégorie',
  club: 'Club',
  firstMove: '1er coup',
  lastMove: 'Dernier coup',
  onPhone: 'sur téléphone',
  fromMove: (move) => `dès le coup ${move}`,
  untilMove: (move) => `jusqu’au coup ${move}`,
  whoSeesPrivate:
    'Les noms restent hors du journal de la partie. Quiconque a son lien ou son code peut les voir.',
  whoSeesPublic:
    'Les noms restent hors du journal de la partie, mais cette table est publique\u00a0: tout le monde peut les voir.',

  addPlayer: 'Ajouter un joueur',
  add: 'Ajouter',
  adding: 'Ajout en cours…',
  added: (name, table) => `${name} a pris place à la table ${table}.`,
  notAdded: (name) => `L’ajout de ${name} a échoué.`,
  takeUp: 'Réessayer',
  sitsAt: (name, table) => `${name} occupe déjà la table ${table}.`,
  insist: 'S’il s’agit d’une autre personne, validez de nouveau.',
  full: (most) => `Une partie compte ${most} joueurs au plus.`,

  importPlayers: 'Importer des joueurs',
  listWhy:
    'Une liste a un membre par ligne, et des colonnes comme Nom, Table, Catégorie et Club. Seuls les membres que vous ajoutez sont conservés.',
  chooseFile: 'Une liste enregistrée en CSV ou en texte',
  orPaste: 'Ou collez les cellules d’un tableur',
  readList: 'Lire la liste',
  fromEarlier: 'Ou reprenez les joueurs d’une partie précédente',
  notes: 'Remarques sur la liste',
  members: 'Membres',
  tickPresent: 'Cochez les présents. Ceux qui n’ont pas de table reçoivent un numéro libre.',
  all: 'Tous',
  none: 'Aucun',
  tableOf: (name) => `Table de ${name}`,
  alreadyAt: (table) => `À la table ${table}`,
  doubts: {
    name_seated: (table) => `Quelqu’un de ce nom occupe la table ${table}.`,
    name_twice: 'Ce nom est aussi coché plus haut.',
    table_taken: (name) => `${name} occupe cette table.`,
    table_twice: (name) => `Cette table est aussi donnée à ${name}.`,
    bad_table: 'Un numéro de table va de 1 à 999.',
  },
  isAnother: 'C’est une autre personne',
  giveFreeTable: 'Donner un numéro libre',
  leaveOut: 'Ne pas ajouter',
  toSettle: (count) => `${count} ${count > 1 ? 'doutes' : 'doute'} à lever`,
  addPlayers: (count) => (count ? `Ajouter ${players(count)}` : 'Personne à ajouter'),

  likelyPair: (name, phone, paper) =>
    `${name} joue sur téléphone à la table ${phone}, et figure aussi à la table ${paper}.`,
  seatAt: (table) => `Placer à la table ${table}`,
  takesSeatOf: 'Reprend la place et les bulletins de',
  nobody: 'Personne',
  attendanceWhy:
    'Aucun bulletin n’est attendu avant le premier coup, ni après le dernier s’il est indiqué.',
  save: 'Enregistrer',
  remove: 'Retirer le joueur',
  removeWhy: (name) =>
    `${name} quitte le classement, avec tous ses bulletins. Pour quelqu’un qui part avant la fin, indiquez plutôt son dernier coup.`,
  removePhoneWhy: (name) =>
    `${name} quitte le classement, avec tous ses coups, et ne pourra pas revenir.`,
  eraseName: 'Effacer le nom',
  eraseNameWhy: (name) =>
    `Le nom, la catégorie et le club de ${name} sont effacés pour de bon. Les scores restent, sous le numéro de la table ou le nom du compte. Dans un classement sur plusieurs parties, un score sans nom ni compte ne s’ajoute plus aux autres.`,
  eraseAll: 'Effacer tous les noms',
  eraseAllWhy:
    'Tous les noms, catégories et clubs de cette partie sont effacés pour de bon. Les scores restent, sous les numéros des tables ou les noms des comptes. Dans un classement sur plusieurs parties, un score sans nom ni compte ne s’ajoute plus aux autres.',
  titleAndNames: 'Titre et effacement',
  title: 'Titre de la soirée',
  rename: 'Renommer',
};
