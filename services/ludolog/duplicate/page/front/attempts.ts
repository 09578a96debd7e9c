/** Numbered games, of which a player has one attempt under way at a time. */

import { openGame } from '@webclient/api/games';
import { Refusal } from '@webclient/api/http';
import { goToGame } from '@webclient/shell/play';
import type { How } from '@webclient/shell/router';
import { ensureNamed } from '@webclient/shell/session';
import { ask } from '@webclient/ui/Question';
import { fetchHistory, type History } from '../routes';
import { text } from '../text/text';

interface Numbered {
  lexicon: string;
  number: number;
}

export const underWay = (history: History | undefined, number: number) =>
  history?.under_way.find((attempt) => attempt.number === number);

/** Two tabs that ask at the same instant see the same history, and so send the same id. */
async function resumeOrOpen(options: Numbered): Promise<{ game_id: string }> {
  const { lexicon, number } = options;
  const history = await fetchHistory(lexicon);
  const id = `attempt/${lexicon}/${number}/${history.opened}`;
  try {
    return underWay(history, number) ?? (await openGame('duplicate', options, id));
  } catch (error) {
    // The other tab came first, with other options.
    const lost = error instanceof Refusal && error.code === 'id_reused';
    const theirs = lost && underWay(await fetchHistory(lexicon), number);
    if (theirs) return theirs;
    throw error;
  }
}

export async function playNumbered(options: Numbered, how: How): Promise<void> {
  if (await ensureNamed()) await goToGame(resumeOrOpen(options), how);
}

/** A table shows the tops of a game that the player may have under way alone. */
export async function maySitAt(lexicon: string, number: number | null): Promise<boolean> {
  if (!number || !underWay(await fetchHistory(lexicon), number)) return true;
  return ask({ action: text().giveUpRanking, why: text().tableSpoilsWhy(number) });
}
