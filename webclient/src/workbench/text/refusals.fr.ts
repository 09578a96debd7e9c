import { number } from '../../i18n/format';
import type { en } from './refusals.en';
import { faultsFr } from './faults.fr';
import { wordFor } from './text';

export const fr: typeof en = {
  bad_net: (facts) =>
    (facts.line ? `Ligne ${facts.line} : ` : '') +
    (wordFor(faultsFr, facts.cause)?.(facts) ?? 'Le réseau est illisible.'),
  net_file_too_large: ({ mib }) => `Le fichier d’un réseau fait au plus ${mib} Mio.`,
  net_too_large: ({ kib }) =>
    `Le serveur accepte des réseaux de ${kib} Kio au plus, une fois compressés.`,
  saved_net_too_large: ({ kib }) =>
    `Un réseau enregistré fait au plus ${kib} Kio, une fois compressé. Téléchargez celui-ci.`,
  answer_too_large: ({ kib }) =>
    `La réponse dépasserait la limite du serveur, qui est de ${kib} Kio une fois compressée.`,
  net_too_costly: 'Ce réseau demande plus de temps ou de mémoire que le serveur n’en accorde.',
  too_many_nets: ({ most }) =>
    `Vous pouvez garder ${number(Number(most))} réseaux. Supprimez-en un sous Ouvrir.`,
  too_many_analyses: 'Trop d’analyses attendent sur le serveur. Réessayez dans une minute.',
  no_room_for_nets:
    'Le disque du serveur est plein : aucun réseau ne peut être enregistré. Téléchargez-le.',
  net_saved_elsewhere: 'Ce réseau a été enregistré entre-temps depuis un autre onglet ou appareil.',
  no_such_net: 'Ce réseau n’est plus parmi vos réseaux enregistrés.',
  no_such_example: 'Cet exemple n’existe pas. Vérifiez le lien.',
  no_such_analysis: 'Le serveur a perdu cette analyse, peut-être en redémarrant. Relancez-la.',
};
