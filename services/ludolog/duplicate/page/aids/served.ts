import { get, type Query } from '@webclient/api/http';
import { lexiconPath } from '../routes';
import { cautiously } from './caution';
import { PAGE_SIZE, type Dictionary } from './dictionary';

export function servedDictionary(lexicon: string): Dictionary {
  const path = lexiconPath(lexicon);
  const consult = <T>(tool: string, asked: Query) =>
    cautiously((query) => get<T>(`${path}/${tool}`, { ...asked, ...query }));
  return {
    has: async (word) => (await consult<{ valid: boolean }>('check', { word })).valid,
    anagrams: (rack, offset) => consult('anagrams', { rack, offset, limit: PAGE_SIZE }),
    list: (name, offset) => get(`${path}/lists/${name}`, { offset, limit: PAGE_SIZE }),
  };
}
