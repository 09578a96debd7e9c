/** The check at the end of a run: its log against its seed, and against what the player saw. */

import { eventsOf, type LogRecord } from '@webclient/api/exportFile';
import { Discrepancy, insist } from '@webclient/audit/check';
import { hashOf } from '@webclient/audit/hashes';
import { check } from './check';
import type { Event } from './run';

export interface Seen {
  commitment: string;
  /** A roll's `version` is the game's just after it, and so the number of its step from 1. */
  rolls: { version: number; clientSeed: string; dice: number[] }[];
}

export interface Fairness {
  /** How many rolls were recomputed, up to any fault. */
  rolls: number;
  witnessed: number;
  fault: Discrepancy | null;
}

export function judge(records: LogRecord[], seen: Seen): Fairness {
  const seed = records[0].opening?.seed ?? new Uint8Array();
  const steps = records.flatMap((record) => record.steps);
  const fairness: Fairness = { rolls: 0, witnessed: seen.rolls.length, fault: null };
  try {
    insist('seed', seen.commitment, hashOf(seed));
    const follow = check.follow(seed);
    for (const event of eventsOf(records) as Event[]) {
      follow(event);
      if (event.type === 'dice_rolled') fairness.rolls++;
    }
    for (const { version, clientSeed, dice } of seen.rolls) {
      const event = steps[version - 1]?.[3][0] as Event | undefined;
      const logged = event?.type === 'dice_rolled' && [event.client_seed_hash, event.dice];
      insist('seen', [hashOf(clientSeed), dice], logged);
    }
  } catch (error) {
    if (!(error instanceof Discrepancy)) throw error;
    fairness.fault = error;
  }
  return fairness;
}
