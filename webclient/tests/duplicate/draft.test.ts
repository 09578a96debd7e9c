import { expect, test } from 'vitest';
import { Refusal } from '../../src/api/http';
import { Draft } from '../../../services/ludolog/duplicate/page/laying/draft';
import { startOf } from '../../../services/ludolog/duplicate/page/rules/board';
import { position } from './positions';

const at = (name: string) => startOf(name).square;

function said({ reading: { value } }: Draft) {
  if (value instanceof Refusal) return value.detail.reason;
  return value && `${value.word} ${value.coord} ${value.score}`;
}

const onRack = (draft: Draft) =>
  draft.order.value.map((slot) => (draft.isLaid(slot) ? '' : draft.position.rack[slot])).join('');

function typed(draft: Draft, coord: string, keys: string): Draft {
  draft.point(startOf(coord));
  for (const key of keys) draft.type(key);
  return draft;
}

const afterDuce = (rack: string) => new Draft(position(rack, ['DUCE H5']));

test('letters on the board may be typed or left out', () => {
  expect(said(typed(afterDuce('AEINRST'), '8G', 'SERA'))).toBe('SERA 8G 4');
  expect(said(typed(afterDuce('AEINRST'), '8G', 'SRA'))).toBe('SERA 8G 4');
});

test('a letter that the rack lacks takes the blank, and the blank goes where it costs least', () => {
  const draft = typed(afterDuce('?AEGIRU'), '8H', 'EGRUGEAI');
  expect([said(draft), onRack(draft)]).toEqual(['EgRUGEAI 8H 80', '']);
  expect(draft.letters.value.get(at('I8'))).toBe('g');
  draft.tapSquare(at('I8'));
  expect([onRack(draft), draft.letters.value.get(at('L8'))]).toEqual(['?', 'G']);
});

test('a letter that nothing can stand for lays nothing, and says so', () => {
  const draft = typed(afterDuce('AEINRST'), 'H9', 'Z');
  expect([said(draft), draft.slip.value?.detail.tiles]).toEqual([null, 'Z']);
});

test('a tapped blank waits for its letter, and stays a blank beside the real tile', () => {
  const draft = afterDuce('?SAEIRU');
  draft.tapSquare(at('H9'));
  draft.tapSlot(0);
  expect(said(draft)).toBeNull();
  draft.nameBlank('S');
  expect([said(draft), onRack(draft)]).toEqual(['DUCEs H5 7', 'SAEIRU']);
  expect(draft.cursor.value?.square).toBe(at('H10'));
});

test('a tile is tapped and then its square; a second one there sends the first back', () => {
  const draft = afterDuce('AEINRST');
  for (const slot of [6, 5]) {
    draft.tapSlot(slot);
    draft.tapSquare(at('H9'));
  }
  expect([said(draft), onRack(draft)]).toEqual(['DUCES H5 8', 'AEINRT']);
  draft.put(0, at('A1'));
  expect(said(draft)).toBe('scattered');
  draft.put(5, at('H8'));
  expect(draft.slotOn(at('H9'))).toBe(5);
});

test('a single tile is read down if it makes no word across', () => {
  const draft = afterDuce('AEINRST');
  draft.put(1, at('I5'));
  expect(said(draft)).toBe('DE 5H 3');
});

test('an entry with no square follows the cursor, and touching a tile ends it', () => {
  const draft = afterDuce('AEINRST');
  draft.enter('sera');
  expect(said(draft)).toBe('no_square');
  draft.tapSquare(at('G8'));
  draft.tapSquare(at('G8'));
  expect([said(draft), onRack(draft)]).toEqual(['SERA 8G 4', 'EINT']);
  draft.takeBackLast();
  expect([said(draft), draft.entry.value]).toEqual(['SER 8G 3', '']);
});

test('the rack keeps its order while tiles come and go', () => {
  const draft = afterDuce('AEINRST');
  draft.rearrange(6, 0);
  draft.rearrange(1, 3);
  typed(draft, 'H9', 'S').clear();
  expect(onRack(draft)).toBe('TAINERS');
});
