import { you } from '../shell/session';
import { ChallengeButton } from './ChallengeButton';
import { usePeople } from './news';
import { RelationButton, stepsWith } from './RelationButton';
import { ReportButton } from './Report';

/** All that one player can do about another. */
export function PersonActions(person: { playerId: string; name: string }) {
  usePeople();
  const steps = stepsWith(person.playerId);
  if (!you.value || you.value.player_id === person.playerId) return null;
  const blocked = steps.includes('unblock');
  return (
    <div class="cluster">
      {!blocked && <ChallengeButton {...person} />}
      {steps.map((step) => (
        <RelationButton key={step} step={step} {...person} />
      ))}
      {!blocked && <RelationButton step="block" {...person} />}
      <ReportButton about={{ player_id: person.playerId }} name={person.name} />
    </div>
  );
}
