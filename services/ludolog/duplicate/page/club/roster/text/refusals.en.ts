export const en = {
  seat_gone: 'That player is no longer at the table.',
  no_table_code: 'No table has this code. It may be mistyped, or its game may have ended.',
};
