import type { Facts } from '../../i18n/shell';

/** What is wrong with a file, by the `cause` that the server gives. */
export const faultsEn = {
  not_a_net: () => 'The file is empty, or is not a Petri net in PNML, table text or JSON.',
  later_format: ({ subject }: Facts) =>
    `The net is in format ${subject}, which this server does not know.`,
  encoding: () => 'The text’s encoding cannot be read. Save the file as UTF-8.',
  broken_xml: () => 'The XML is broken.',
  not_closed: ({ subject, end_line }: Facts) =>
    `The element “${subject}” is still not closed at line ${end_line}.`,
  broken_json: () => 'The JSON is broken.',
  before_header: ({ subject }: Facts) => `“${subject}” stands before the first table’s header.`,
  table_twice: ({ subject }: Facts) => `There is a second “${subject}” table.`,
  table_missing: ({ subject }: Facts) => `The file has no “${subject}” table.`,
  ragged_row: () => 'This row is not as long as the others.',
  unequal_tables: () =>
    'The tables “input” and “output” must have as many rows, one for each transition.',
  marking_rows: () => 'The table “trans” must have exactly one row.',
  not_whole: ({ subject }: Facts) => `“${subject}” is not a whole number from 0 to 1,000,000,000.`,
  json_number: ({ subject }: Facts) => `The JSON has no fitting number at ${subject}.`,
  tokens: ({ subject }: Facts) => `The tokens of “${subject}” must be from 0 to 1,000,000,000.`,
  capacity: ({ subject }: Facts) => `The capacity of “${subject}” must be from 1 to 1,000,000,000.`,
  over_capacity: ({ subject }: Facts) =>
    `The place “${subject}” has more tokens than its capacity.`,
  weight: ({ subject }: Facts) =>
    `The weight of the arc “${subject}” must be from 1 to 1,000,000,000.`,
  priority: ({ subject }: Facts) => `The priority of “${subject}” must be from 0 to 1,000,000.`,
  position: ({ subject }: Facts) => `The position of “${subject}” is out of range.`,
  json_shape: ({ subject }: Facts) => `The JSON does not have the shape of a net at ${subject}.`,
  several_nets: () => 'The file holds several nets. Save each in a file of its own.',
  no_id: () => 'A place or transition has no id.',
  id_twice: ({ subject }: Facts) => `The id “${subject}” is used twice.`,
  unknown_id: ({ subject }: Facts) => `An arc names “${subject}”, which is no place or transition.`,
  loose_reference: ({ subject }: Facts) =>
    `The reference “${subject}” leads to no place or transition.`,
  same_kind: ({ subject }: Facts) => `The arc “${subject}” does not join a place and a transition.`,
  inhibitor_direction: ({ subject }: Facts) =>
    `The inhibitor arc “${subject}” must run from the place.`,
  file_size: () => 'The file is too large.',
  nesting: () => 'The file is nested too deeply.',
  elements: () => 'The XML has more than 1,000,000 elements.',
  net_size: () => 'A net has at most 10,000 places, 10,000 transitions and 100,000 arcs.',
  long_id: ({ subject }: Facts) => `The id “${subject}” is longer than 200 characters.`,
  long_label: ({ subject }: Facts) =>
    subject
      ? `A label of “${subject}” is longer than 500 characters.`
      : 'The net’s name is longer than 500 characters.',
  entities: () => 'The file declares XML entities, which are refused.',
  coloured: () => 'The file holds a coloured net. Only place/transition nets are read.',
  unsupported: ({ subject }: Facts) =>
    `The file uses “${subject}”, which may change what the net does and cannot be honoured here.`,
};
