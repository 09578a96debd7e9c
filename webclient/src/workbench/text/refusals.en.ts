import { number } from '../../i18n/format';
import type { Facts } from '../../i18n/shell';
import { faultsEn } from './faults.en';
import { wordFor } from './text';

export const en = {
  bad_net: (facts: Facts) =>
    (facts.line ? `Line ${facts.line}: ` : '') +
    (wordFor(faultsEn, facts.cause)?.(facts) ?? 'The net cannot be read.'),
  net_file_too_large: ({ mib }: Facts) => `The file of a net has at most ${mib} MiB.`,
  net_too_large: ({ kib }: Facts) => `The server takes nets of up to ${kib} KiB, once compressed.`,
  saved_net_too_large: ({ kib }: Facts) =>
    `A saved net has at most ${kib} KiB, once compressed. Download this one as a file.`,
  answer_too_large: ({ kib }: Facts) =>
    `The answer would be over the server’s limit of ${kib} KiB, once compressed.`,
  net_too_costly: 'This net needs more time or memory than the server gives to one.',
  too_many_nets: ({ most }: Facts) =>
    `You can keep ${number(Number(most))} nets. Delete one under Open first.`,
  too_many_analyses: 'Too many analyses are waiting on the server. Try again in a minute.',
  no_room_for_nets: 'The server’s disk is full, so no net can be saved. Download it as a file.',
  net_saved_elsewhere: 'This net was saved from another tab or device since you opened it here.',
  no_such_net: 'This net is no longer among your saved nets.',
  no_such_example: 'There is no such example. Check the link.',
  no_such_analysis: 'The server lost this analysis, perhaps in a restart. Start it again.',
};
