import { readGame } from '@webclient/api/exportFile';
import { fetchLog } from '@webclient/api/games';
import type { GameAnswer } from '@webclient/api/types';
import { Icon } from '@webclient/ui/Icon';
import type { Fairness } from '../fairness';
import type { Run } from '../run';
import { text } from '../text';
import { seenOf } from '../witness';

export async function checkRun({ game_id, commitment }: GameAnswer<Run>): Promise<Fairness> {
  const seen = seenOf(game_id) ?? { commitment, rolls: [] };
  const [{ judge }, log] = await Promise.all([import('../fairness'), fetchLog(game_id)]);
  return judge(readGame(log), seen);
}

export function Judgement({ rolls, witnessed, fault }: Fairness) {
  const findings: Record<string, string> = text().findings;
  return (
    <div role="status">
      <p class={fault ? 'judgement bad' : 'judgement good'}>
        <Icon name={fault ? 'close' : 'check'} />
        {fault ? `${text().unfair} ${findings[fault.what]}` : text().fair(rolls)}
      </p>
      {!fault && witnessed > 0 && <p class="aside">{text().witnessed(witnessed)}</p>}
    </div>
  );
}
