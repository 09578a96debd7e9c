import { get } from '../api/http';
import { useAnswer } from '../ui/Await';
import type { Discipline } from './api';

export const useDisciplines = () =>
  useAnswer(async () => (await get<{ disciplines: Discipline[] }>('disciplines')).disciplines, []);
