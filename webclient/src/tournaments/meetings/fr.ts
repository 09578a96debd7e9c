import type { en } from './en';

const count = (n: number, one: string) => `${n} ${one}${n > 1 ? 's' : ''}`;

export const fr: typeof en = {
  event: 'Épreuve',
  events: 'Épreuves',
  seasons: 'Saisons',
  unnamed: 'Épreuve sans nom',
  name: 'Nom de l’épreuve',
  season: 'Saison',
  seasonField: 'Saison (facultatif)',
  seasonWhy: 'Vos épreuves et tournois d’une même saison partagent son classement.',
  gameCount: (n) => count(n, 'partie'),
  eventCount: (n) => count(n, 'épreuve'),
  add: {
    title: 'Épreuve et saison',
    why: 'Une épreuve cumule les totaux d’une ou plusieurs parties, et les épreuves forment le classement d’une saison.',
    where: 'Ajouter cette partie à',
    fresh: 'Une nouvelle épreuve',
    action: 'Ajouter à l’épreuve',
    countsIn: 'Cette partie appartient à l’épreuve',
    inSeason: 'de la saison',
  },
  own: {
    title: 'Vos épreuves et saisons',
    none: 'Vous n’avez pas encore d’épreuve. Après une partie que vous avez arbitrée, créez-en une depuis sa page de résultats.',
    unlisted: 'Elles ne figurent dans aucune liste publique. Il faut un lien pour les voir.',
  },
  standings: 'Classement',
  noStandings: 'Aucune partie de cette épreuve n’a encore de résultats définitifs.',
  games: 'Parties',
  noGames:
    'Cette épreuve n’a aucune partie. Son organisateur en ajoute depuis leur page de résultats.',
  game: (n) => `Partie ${n}`,
  shortGame: (n) => `P${n}`,
  statuses: {
    final: 'Définitive',
    given_up: 'Abandonnée : ne compte pas',
    running: 'En cours : ne compte pas encore',
    missing: 'Indisponible sur ce serveur : ne compte pas',
  },
  leftOut: (n) => `${count(n, 'partie')} non ${n > 1 ? 'comptées' : 'comptée'}`,
  par: (total) => `top ${total}`,
  results: 'Résultats',
  audit: 'Audit',
  takeOut: 'Retirer',
  takeOutWhy:
    'La partie ne comptera plus dans cette épreuve. Vous pourrez la rajouter depuis sa page de résultats.',
  total: 'Total',
  negative: 'Négatif',
  percent: 'Pourcentage',
  table: (n) => `table ${n}`,
  category: 'Catégorie',
  everyone: 'Toutes',
  nameless: 'Sans nom',
  namesake: 'homonyme',
  namesakesWhy:
    'Les joueurs marqués « homonyme » portent le nom d’un autre, et leurs résultats peuvent être sur la mauvaise ligne ou sur plusieurs. L’arbitre peut les distinguer dans la liste des joueurs de chaque partie, par le nom ou par le club.',
  sums: 'Le négatif et le pourcentage se rapportent aux tops des parties que chacun a jouées. Pour vérifier un total, ouvrez l’audit de la partie : l’entrée « ranked », à la fin, donne le rang et le total de chaque table.',
  share: 'Partager',
  link: 'Lien vers cette page',
  linkWhy: 'Quiconque a ce lien voit le nom des joueurs, ici et dans toute la saison.',
  csv: 'Télécharger en CSV',
  change: 'Nom et saison',
  save: 'Enregistrer',
  delete: 'Supprimer l’épreuve',
  deleteWhy:
    'Son lien ne fonctionnera plus, et elle quittera sa saison. Ses parties et leurs résultats restent.',
  seasonTable: 'Classement de la saison',
  emptySeason: 'Cette saison n’a pas encore de résultats définitifs.',
  order: 'Classer par',
  points: 'Points',
  played: 'Jouées',
  shortEvent: (n) => `E${n}`,
  shortTournament: (n) => `T${n}`,
  notCounted: 'Ne compte pas encore',
  withheld: (n) =>
    `Ce classement omet ${count(n, 'épreuve')} de la saison. Demandez à l’organisateur le lien qui montre tout.`,
  scoring:
    'Chaque fois, la dernière place vaut 1 point, et chaque place au-dessus un de plus. À égalité, le rang est partagé.',
  percentWhy:
    'Le pourcentage rapporte le total d’un joueur aux tops de toutes les parties qu’il a jouées.',
};
