/** Numbers, table cells and markings as people type them. */

import { MOST_TOKENS, type Marking, type Net } from './net';

/** Nothing at all is zero. Null unless it is one whole number, in which spaces may mark thousands. */
export function readCount(typed: string, most = MOST_TOKENS): number | null {
  if (!/^(\d*|[1-9]\d{0,2}(\s\d{3})+)$/.test(typed.trim())) return null;
  const count = Number(typed.replace(/\s/g, ''));
  return count <= most ? count : null;
}

/** A cell of the input table: `2` is a weight, `!1` an inhibitor arc's, and `2 !3` both. */
export interface InputCell {
  weight: number;
  inhibitor: number;
}

export function readInputCell(typed: string): InputCell | null {
  const [before, after, ...more] = typed.split('!');
  const weight = readCount(before);
  const inhibitor = after === undefined ? 0 : readCount(after.trim() || '1');
  return weight === null || inhibitor === null || more.length ? null : { weight, inhibitor };
}

export function writeInputCell({ weight, inhibitor }: InputCell): string {
  return `${weight || ''}${inhibitor ? ` !${inhibitor}` : ''}`.trim();
}

export class BadMarking extends Error {
  constructor(
    readonly problem: 'unknown' | 'ambiguous' | 'count' | 'length',
    readonly term: string,
  ) {
    super(`${problem}: ${term}`);
  }
}

function placeCalled(net: Net, term: string): string | undefined {
  if (net.places.some(({ id }) => id === term)) return term;
  const wanted = term.toLowerCase();
  const alike = net.places.filter(({ id, name }) =>
    [id.toLowerCase(), name.toLowerCase()].includes(wanted),
  );
  if (alike.length > 1) throw new BadMarking('ambiguous', term);
  return alike[0]?.id;
}

function readTerm(net: Net, term: string): [string, number] {
  const whole = placeCalled(net, term);
  if (whole) return [whole, 1];
  const counted =
    /^(?<place>.+)[=:](?<count>[^=:]+)$/.exec(term) ??
    /^(?<count>\d+)(?!\d)\s*[*×·]?(?<place>.+)$/.exec(term);
  const called = counted?.groups?.place.trim() ?? term;
  const place = placeCalled(net, called);
  if (!place || !counted?.groups) throw new BadMarking('unknown', called);
  const count = readCount(counted.groups.count);
  if (count === null) throw new BadMarking('count', term);
  return [place, count];
}

function readTerms(net: Net, terms: string[]): [string, number][] {
  const isVector = terms.every((term) => /^\d+$/.test(term) && !placeCalled(net, term));
  if (!terms.length || !isVector) return terms.map((term) => readTerm(net, term));
  if (terms.length !== net.places.length) throw new BadMarking('length', terms.join(', '));
  return net.places.map(({ id }, n) => [id, Number(terms[n])]);
}

/** Reads `p1, 2 p3`, `{p1 + p3=2}` or the vector `(1, 0, 2)`. A place goes by its id or its name. */
export function readMarking(net: Net, typed: string): Marking {
  const bare = typed.trim().replace(/^[({[](.*)[)}\]]$/, '$1');
  const terms = bare.split(/[,;+]/).flatMap((term) => term.trim() || []);
  const marking = new Map<string, number>();
  for (const [place, count] of readTerms(net, terms)) {
    const total = (marking.get(place) ?? 0) + count;
    if (total > MOST_TOKENS) throw new BadMarking('count', place);
    if (total) marking.set(place, total);
  }
  return marking;
}

/** A marking or an invariant, as `p1 + 2·p3`. */
export function writeSum(counts: Iterable<[string, number]>, call = (id: string) => id): string {
  const terms = [...counts].map(([id, count]) => (count === 1 ? '' : `${count}·`) + call(id));
  return terms.join(' + ') || '∅';
}

const LONGEST_VECTOR = 24;

export const hasVector = ({ places }: Net) => places.length <= LONGEST_VECTOR;

/** A marking as `(1, 0, 2)`, in the order of the tables. */
export function writeVector({ places }: Net, marking: Marking): string {
  return `(${places.map(({ id }) => marking.get(id) ?? 0).join(', ')})`;
}
