import type { en } from './refusals.en';

export const fr: typeof en = {
  short_rack: ({ due }) => `Ce tirage doit compter ${due} lettres.`,
  kept_missing: ({ tiles }) =>
    `Il manque ${tiles}, qui restait du coup précédent. Après un rejet, commencez par -.`,
  unbalanced_rack: ({ least }) =>
    `Il faut au moins ${least === '1' ? 'une voyelle et une consonne' : 'deux voyelles et deux consonnes'}. Rejetez ce tirage, et commencez le suivant par -.`,
  above_top: ({ most }) => `Aucun coup ne rapporte plus de ${most}. Saisissez le mot.`,
  set_word:
    'Les tirages suivants de cette partie dépendent de son mot, qui ne peut donc pas changer.',
  not_a_top: ({ score, top }) => `Ce mot rapporte ${score}, et le top est à ${top}.`,
  not_arbitrated: 'Il faut pour cela une table arbitrée, comme une soirée de club.',
  not_a_corrector: 'Seuls l’arbitre et les correcteurs peuvent le faire.',
  turned_down: 'L’arbitre ne vous a pas retenu pour corriger.',
  too_many_correctors: ({ most }) =>
    `Une table compte ${most} correcteurs au plus, candidats compris.`,
  too_many_rulings: ({ most }) =>
    `Cette partie compte ${most} bulletins et décisions, et ne peut plus qu’être terminée.`,
  moved_on: 'La partie n’en est plus là.',
  played_out: 'Il ne reste plus de tirage possible.',
  word_not_placed: 'Placez le dernier mot, ou annulez son tirage, avant de terminer.',
  slips_missing: ({ count }) => `Il manque encore des bulletins\u00a0: ${count}.`,
  two_slips: ({ move, tables }) => `Le coup ${move} a déjà un bulletin de la table ${tables}.`,
  no_such_slip: ({ move, table }) => `Le coup ${move} n’a pas de bulletin de la table ${table}.`,
  other_rack: ({ move }) => `Le coup ${move} a été annulé, et son tirage a changé.`,
  slip_too_early: ({ move }) => `Le mot du coup ${move} n’est pas encore placé.`,
  word_in_game: ({ word }) => `${word} figure dans la partie, et ne peut donc pas être refusé.`,
  unknown_table: ({ tables }) => `Personne n’est à la table ${tables}.`,
  table_taken: ({ tables }) => `La table ${tables} est déjà occupée.`,
  both_played: ({ move }) =>
    `Tous deux ont un bulletin au coup ${move}. Retirez d’abord l’un des deux.`,
  aids_forbidden: 'L’arbitre de votre table n’autorise aucune aide pendant un coup.',
};
