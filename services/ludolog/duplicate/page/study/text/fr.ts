import { number } from '@webclient/i18n/format';
import type { en } from './en';

const points = (score: string) => `${number(Number(score))} point${Number(score) < 2 ? '' : 's'}`;

export const fr: typeof en = {
  fileRead: (name) => `Fichier\u00a0: ${name}`,
  eliotToo: 'Une partie enregistrée par Eliot convient aussi.',
  saveForEliot: 'Enregistrer pour Eliot',
  atLine: (line, sentence) => `Ligne ${line}\u00a0: ${sentence}`,
  notes: {
    unknown_word: ({ word, lexicon }) => `${word} n’est pas dans le lexique ${lexicon}.`,
    missed_top: ({ word, score, top, top_word, top_coord }) =>
      `${word} rapporte ${points(score)}, et le top est ${top_word} en ${top_coord}, pour ${top}.`,
    wrong_score: ({ word, score, written }) =>
      `${word} rapporte ${points(score)}, et non ${written}.`,
    unread_score: ({ word, score, written }) =>
      `«\u00a0${written}\u00a0» n’est pas un score. ${word} rapporte ${points(score)}.`,
    wrong_total: ({ total, written }) =>
      `Le total est de ${points(total)}, et non de ${number(Number(written))}.`,
    missing_rack: ({ rack }) => `Le tirage manque. Les lettres posées, ${rack}, en tiennent lieu.`,
    unanswered_rack: ({ rack }) => `Aucun mot ne répond au tirage ${rack}.`,
    misnumbered: ({ number, before }) => `Le coup ${number} suit le coup ${before}.`,
    passed_over: () => 'Cette ligne n’est pas un coup, et a été laissée de côté.',
    not_joker: () =>
      'Le titre annonce une partie joker, mais les tirages et les scores le démentent.',
    mirrored: () =>
      'Le premier mot est vertical\u00a0: la grille est retournée pour le mettre à l’horizontale.',
    unfinished_turn: () => 'Aucun mot n’a été posé à ce coup, qui est donc laissé de côté.',
  },

  movesWith(rack, shown, all) {
    if (all === 1) return `La seule solution avec ${rack}`;
    if (shown === all) return `Les ${all} solutions avec ${rack}`;
    return `Les ${shown} meilleures solutions sur ${number(all)} avec ${rack}`;
  },
  damagedBoard: 'La grille de ce lien est tronquée ou abîmée. Une grille vide la remplace.',
};
