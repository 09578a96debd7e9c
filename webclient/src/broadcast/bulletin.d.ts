/** Two keys of the bulletin that only a broadcast reads. */

import '../tournaments/api';

declare module '../tournaments/api' {
  interface Bulletin {
    /** The id of the match that an organiser has asked the broadcast to show. */
    chosen?: string | null;
  }

  interface Match {
    /** The entrants of its latest game, in the order of their seats. */
    seats?: number[];
  }
}
