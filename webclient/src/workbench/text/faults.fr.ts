import type { faultsEn } from './faults.en';

export const faultsFr: typeof faultsEn = {
  not_a_net: () =>
    'Le fichier est vide, ou n’est pas un réseau de Petri en PNML, en tableaux ou en JSON.',
  later_format: ({ subject }) =>
    `Le réseau est au format ${subject}, que ce serveur ne connaît pas.`,
  encoding: () => 'L’encodage du texte est illisible. Enregistrez le fichier en UTF-8.',
  broken_xml: () => 'Le XML est mal formé.',
  not_closed: ({ subject, end_line }) =>
    `L’élément « ${subject} » n’est toujours pas fermé à la ligne ${end_line}.`,
  broken_json: () => 'Le JSON est mal formé.',
  before_header: ({ subject }) => `« ${subject} » précède le titre du premier tableau.`,
  table_twice: ({ subject }) => `Il y a un second tableau « ${subject} ».`,
  table_missing: ({ subject }) => `Il manque le tableau « ${subject} ».`,
  ragged_row: () => 'Cette rangée n’a pas la longueur des autres.',
  unequal_tables: () =>
    'Les tableaux « input » et « output » doivent avoir autant de rangées, une par transition.',
  marking_rows: () => 'Le tableau « trans » doit avoir une seule rangée.',
  not_whole: ({ subject }) => `« ${subject} » n’est pas un entier de 0 à 1 000 000 000.`,
  json_number: ({ subject }) => `Le JSON n’a pas de nombre valable en ${subject}.`,
  tokens: ({ subject }) => `« ${subject} » doit contenir de 0 à 1 000 000 000 jetons.`,
  capacity: ({ subject }) => `La capacité de « ${subject} » doit aller de 1 à 1 000 000 000.`,
  over_capacity: ({ subject }) => `La place « ${subject} » a plus de jetons que sa capacité.`,
  weight: ({ subject }) => `Le poids de l’arc « ${subject} » doit aller de 1 à 1 000 000 000.`,
  priority: ({ subject }) => `La priorité de « ${subject} » doit aller de 0 à 1 000 000.`,
  position: ({ subject }) => `La position de « ${subject} » sort des limites.`,
  json_shape: ({ subject }) => `Le JSON n’a pas la forme d’un réseau en ${subject}.`,
  several_nets: () =>
    'Le fichier contient plusieurs réseaux. Enregistrez chacun dans son propre fichier.',
  no_id: () => 'Une place ou une transition n’a pas d’identifiant.',
  id_twice: ({ subject }) => `L’identifiant « ${subject} » sert deux fois.`,
  unknown_id: ({ subject }) =>
    `Un arc cite « ${subject} », qui n’est ni une place ni une transition.`,
  loose_reference: ({ subject }) =>
    `La référence « ${subject} » ne mène à aucune place ni transition.`,
  same_kind: ({ subject }) => `L’arc « ${subject} » ne relie pas une place et une transition.`,
  inhibitor_direction: ({ subject }) => `L’arc inhibiteur « ${subject} » doit partir de la place.`,
  file_size: () => 'Le fichier est trop gros.',
  nesting: () => 'Le fichier a trop de niveaux d’imbrication.',
  elements: () => 'Le XML a plus de 1 000 000 éléments.',
  net_size: () => 'Un réseau a au plus 10 000 places, 10 000 transitions et 100 000 arcs.',
  long_id: ({ subject }) => `L’identifiant « ${subject} » dépasse 200 caractères.`,
  long_label: ({ subject }) =>
    subject
      ? `Un libellé de « ${subject} » dépasse 500 caractères.`
      : 'Le nom du réseau dépasse 500 caractères.',
  entities: () => 'Le fichier déclare des entités XML, qui sont refusées.',
  coloured: () =>
    'Le fichier contient un réseau coloré. Seuls les réseaux places/transitions sont lus.',
  unsupported: ({ subject }) =>
    `Le fichier utilise « ${subject} », qui peut changer le comportement du réseau et n’est pas pris en charge ici.`,
};
