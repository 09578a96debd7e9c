import { ask } from '@webclient/ui/Question';
import { copyOf } from './copy';
import { rosterText } from './text/text';
import type { Entry } from './wire';

/** Of one player, or else of all. True if it was done. */
export async function askToErase(gameId: string, entry?: Entry): Promise<boolean> {
  const words = rosterText();
  const agreed = await ask(
    entry
      ? { action: words.eraseName, why: words.eraseNameWhy(entry.name) }
      : { action: words.eraseAll, why: words.eraseAllWhy },
  );
  if (agreed) await copyOf(gameId).change({ erase: entry ? [entry.seat] : 'all' });
  return agreed;
}
