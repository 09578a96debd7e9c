import { reasonOf, type Query } from '@webclient/api/http';
import { ask } from '@webclient/ui/Question';
import { text } from '../text/text';

/** Sends a question to the solver. If it would cost a game its ranking, the player decides. */
export async function cautiously<T>(
  send: (query: Query) => Promise<T>,
  why = text().aidWhy,
): Promise<T> {
  try {
    return await send({ keep_ranking: 'true' });
  } catch (error) {
    const costs = reasonOf(error) === 'would_be_aid';
    if (costs && (await ask({ action: text().giveUpRanking, why }))) return send({});
    throw error;
  }
}
