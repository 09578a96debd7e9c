export const en = {
  name: 'Name',
  table: 'Table',
  category: 'Category',
  add: 'Add',
  added: (name: string, table: number) => `${name} sits at table ${table}.`,
};
