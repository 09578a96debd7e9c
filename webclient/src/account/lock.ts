/**
 * Lets one tab at a time change the cookie. Two that sign up together would both be sent without
 * one, so the server could not tell that the second replaces the first.
 *
 * Web Locks are missing over plain HTTP, which a LAN uses. So this is a lease in IndexedDB, whose
 * transactions exclude each other across tabs.
 */

import { createStore, update } from 'idb-keyval';
import { randomText } from '../api/random';
import { serverPath } from '../shell/stored';

/** How long a tab that was closed in mid-request can keep the others waiting. */
const LEASE_MS = 10_000;
const RENEW_MS = 1000;
const RETRY_MS = 100;

interface Lease {
  holder: string;
  renewed: number;
}

const leases = createStore('ludolog-locks', 'leases');

/** Leaves `next` in place of the lease, unless another holds it. A browser with no storage may. */
async function swap(holder: string, next: Lease | undefined): Promise<boolean> {
  let free = true;
  try {
    await update<Lease | undefined>(
      `cookie${serverPath()}`,
      (held) => {
        free = !held || held.holder === holder || Math.abs(Date.now() - held.renewed) > LEASE_MS;
        return free ? next : held;
      },
      leases,
    );
  } catch {
    // The server still refuses a request from a page that shows another account.
  }
  return free;
}

export async function withCookieLock<T>(work: () => Promise<T>): Promise<T> {
  const holder = randomText();
  const take = () => swap(holder, { holder, renewed: Date.now() });
  while (!(await take())) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  const renewing = setInterval(() => void take(), RENEW_MS);
  try {
    return await work();
  } finally {
    clearInterval(renewing);
    await swap(holder, undefined);
  }
}
