/** Saving to the player's account. */

import { batch } from '@preact/signals';
import { Refusal } from '../../api/http';
import { randomText } from '../../api/random';
import { isPassing } from '../../ui/useCatchUp';
import { saveNew, saveOver } from '../api';
import { net, openings, original, savedAs, saveInDoubt, type SavedAs } from '../desk/desk';
import { tell } from '../desk/notice';
import { text } from '../text/text';

export const isRefusal = (error: unknown, code: string): error is Refusal =>
  error instanceof Refusal && error.code === code;

/** The server holds something else than was thought, so the open net counts as unsaved. */
export function correctSavedAs(truth: SavedAs | null): void {
  batch(() => {
    savedAs.value = truth;
    original.value = saveInDoubt.value = null;
  });
}

/**
 * Refused as `out_of_step` if `over` is no longer the latest revision.
 *
 * A save that got no answer may have landed, so the next one goes under the same id. If the net has
 * been edited since, the server says where the first one went, and the edits are saved over that.
 */
export async function saveToAccount(over: SavedAs | null): Promise<void> {
  const [sent, opening, netId] = [net.value, openings.value, over?.netId ?? null];
  const earlier = saveInDoubt.value?.netId === netId ? saveInDoubt.value : null;
  const { id } = (saveInDoubt.value = earlier ?? { id: randomText(), netId });
  try {
    const entry = await (over ? saveOver(over, sent, id) : saveNew(sent, id));
    if (openings.value !== opening) return;
    batch(() => {
      tell(text().savedToAccount);
      savedAs.value = { netId: entry.net_id, revision: entry.revision };
      saveInDoubt.value = null;
      original.value = sent;
    });
  } catch (error) {
    if (openings.value !== opening) throw error;
    if (isRefusal(error, 'id_reused')) {
      correctSavedAs({ netId: error.detail.net_id ?? '', revision: Number(error.detail.revision) });
    } else if (over && isRefusal(error, 'not_found')) correctSavedAs(null);
    else {
      if (!earlier && !isPassing(error)) saveInDoubt.value = null;
      throw error;
    }
    await saveToAccount(savedAs.value);
  }
}
