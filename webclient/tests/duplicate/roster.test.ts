import { expect, test } from 'vitest';
import { plan, type Candidate } from '../../../services/ludolog/duplicate/page/club/roster/plan';

const member = (name: string, table: number | null = null, more = {}): Candidate => ({
  ...{ name, table, category: '', club: '', isPresent: true },
  ...more,
});

const seat = (table: number, name: string, more = {}) => ({
  ...{ table, name, club: '', shownName: name || `Table ${table}`, isFree: false },
  ...more,
});

const outcomes = (...given: Parameters<typeof plan>) =>
  plan(...given).map((row) => row.doubt?.kind ?? row.goesTo ?? (row.seatedAt ? 'seated' : 'away'));

test('free numbers avoid those that are taken or asked for, and fill a seat left unnamed', () => {
  const seats = [seat(1, 'Zoé'), seat(3, '', { isFree: true }), seat(4, '')];
  const list = [member('A'), member('B', 2), member('C', 5, { isPresent: false }), member('D')];
  expect(outcomes(list, seats)).toEqual([3, 2, 'away', 5]);
});

test('every clash is a doubt, until one of the two is left out or changed', () => {
  const list = [member('A', 1), member('B', 2), member('C', 2), member('b'), member('E', 1.5)];
  const doubts = ['table_taken', 2, 'table_twice', 'name_twice', 'bad_table'];
  expect(outcomes(list, [seat(1, '')])).toEqual(doubts);
  list[1].isPresent = false;
  expect(outcomes(list.slice(1, 4), [])).toEqual(['away', 2, 1]);
});

test('a second import adds nobody, not even namesakes or someone who was renumbered', () => {
  const list = [member('Jean Martin'), member('Jean Martin'), member('DUPONT Helene', 9)];
  list[1].isAnother = true;
  const seats = plan(list, []).map((row) => seat(row.goesTo ?? 0, row.name));
  seats[2] = seat(30, 'Hélène Dupont');
  const again = list.map((it) => member(it.name, it.table));
  expect(outcomes(again, seats)).toEqual(['seated', 'seated', 'seated']);
});

test('a namesake of someone seated is a doubt, and is told apart by table or club', () => {
  const list = [member('Jean Martin', 4), member('Jean Martin', 7)];
  expect(outcomes(list, [seat(7, 'Jean Martin')])).toEqual(['name_seated', 'seated']);
  const visitor = member('Jean Martin', null, { club: 'Lyon' });
  const seats = [seat(1, 'Jean Martin', { club: 'Dijon' })];
  expect(outcomes([visitor], seats)).toEqual(['name_seated']);
  expect(outcomes([{ ...visitor, isAnother: true }], seats)).toEqual([2]);
});
