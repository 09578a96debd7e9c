import type { Listing, OwnListing } from '../api/types';
import { roomText } from './text';

/** Of a match that has not started. Its clock runs if it is a tournament's, or a queue's. */
export const costOfSeat = (listing: Listing & Partial<OwnListing>, usual: string): string =>
  listing.clock_runs ? roomText().leaveReservedWhy : usual;
