import { IconButton } from '@webclient/ui/Icon';
import { ask } from '@webclient/ui/Question';
import type { Match } from '../match/match';
import { text } from '../text/text';

function costOf({ first_to, mode }: Match): string {
  if (first_to > 1) return text().giveUpRounds;
  return mode === 'race' ? text().giveUpRace : text().giveUpWhy;
}

export function GiveUp({ match, onConfirm }: { match: Match; onConfirm: () => void }) {
  async function confirm(): Promise<void> {
    const goesOn = match.clock.at === null ? '' : ` ${text().goesOnMeanwhile}`;
    if (await ask({ action: text().giveUp, why: costOf(match) + goesOn })) onConfirm();
  }
  return <IconButton icon="flag" label={text().giveUp} onClick={() => void confirm()} />;
}
