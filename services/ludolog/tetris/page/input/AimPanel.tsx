import { Icon } from '@webclient/ui/Icon';
import type { Sights } from '../match/sights';
import { TACTICS, type Aim } from '../match/wire';
import { text } from '../text/text';
import { bindings, keyName, type Action } from './bindings';

const kindOf = (aim: Aim) => (typeof aim === 'number' ? 'chosen' : aim);

/** A button for each aim and, for where there is no room for four, one that goes through them. */
export function AimPanel({ sights, aim }: { sights: Sights; aim: Aim }) {
  const choice = (kind: ReturnType<typeof kindOf>, action: Action, onClick: () => void) => (
    <button key={kind} aria-pressed={kind === kindOf(aim)} onClick={onClick}>
      {text().aims[kind]}
      {bindings.value[action].length > 0 && (
        <kbd aria-hidden="true">{keyName(bindings.value[action][0])}</kbd>
      )}
    </button>
  );
  const spoken = `${text().aim}: ${text().aims[kindOf(aim)]}`;
  return (
    <div class="aim" role="group" aria-label={text().aim}>
      <div class="aim-choices">
        {TACTICS.map((tactic) => choice(tactic, tactic, () => sights.take(tactic)))}
        {choice('chosen', 'nextRival', () => sights.step(1))}
      </div>
      <button class="aim-cycle" aria-label={spoken} onClick={() => sights.cycle()}>
        <Icon name="aim" />
        {text().aims[kindOf(aim)]}
      </button>
      <p class="spoken-only" role="status">
        {spoken}
      </p>
    </div>
  );
}
