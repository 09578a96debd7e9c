import type { en } from './en';

export const fr: typeof en = {
  name: 'Nom',
  table: 'Table',
  category: 'Catégorie',
  add: 'Ajouter',
  added: (name, table) => `${name} est à la table ${table}.`,
};
