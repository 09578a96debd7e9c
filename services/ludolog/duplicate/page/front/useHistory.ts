import { you } from '@webclient/shell/session';
import { useAnswer, type Answer } from '@webclient/ui/Await';
import { fetchHistory, type History } from '../routes';

/** A history lags a little behind the game that was just left. */
const REFRESH_MS = 5000;
const NONE: History = { saved: [], numbered: [], under_way: [], opened: 0 };

export function useHistory(lexicon: string): Answer<History> {
  const me = you.value?.player_id;
  const ask = () => (me ? fetchHistory(lexicon) : Promise.resolve(NONE));
  return useAnswer(ask, [me, lexicon], REFRESH_MS);
}
