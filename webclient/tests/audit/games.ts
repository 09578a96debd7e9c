import type { Check } from '../../src/audit/check';
import type { Trust } from '../../src/audit/ledger';
import { verify } from '../../src/audit/verify';
import { check as dice } from '../../../services/ludolog/dice/page/check';
import { check as duplicate } from '../../../services/ludolog/duplicate/page/log/check';
import { check as tetris } from '../../../services/ludolog/tetris/page/check';
import { check as towerdefense } from '../../../services/ludolog/towerdefense/page/check';

const CHECKS: Record<string, Check> = { dice, duplicate, tetris, towerdefense };

/** With every built-in game's check, as the page does it. */
export const audit = (file: Uint8Array, trust: Partial<Trust> = {}) =>
  verify(file, {
    trust: { key: '', checkpoint: '', ...trust },
    checkOf: async (id) => CHECKS[id.split('-')[0]] ?? null,
  });
