/** What a host may change in versus. A game names only what differs from the standard. */

export const STANDARD = {
  level: 1,
  rise_after: 120,
  rise_every: 20,
  lock_delay: 30,
  previews: 5,
  hold: true,
  spins: 't' as 'none' | 't' | 'all',
  clear_attack: [0, 1, 2, 4],
  spin_attack: [2, 4, 6, 8],
  mini_attack: [0, 1],
  combo_attack: [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
  back_to_back_attack: 1,
  perfect_attack: 10,
  garbage_cap: 8,
  garbage_delay: 20,
  messiness: 0,
};

export type Rules = typeof STANDARD;
export type Custom = Partial<Rules>;

export interface Handicap {
  /** As a percentage of the table's. */
  attack: number;
  /** Of garbage, on which each round begins. */
  rows: number;
}

export const NO_HANDICAP: Handicap = { attack: 100, rows: 0 };
