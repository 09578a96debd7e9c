import { post } from '../api/http';
import { ask } from '../ui/Question';
import { Problem } from '../ui/states';
import { useAction } from '../ui/useAction';
import { inbox } from './inbox';
import { friends } from './news';
import { text } from './text';

const COMMANDS = {
  befriend: 'befriend',
  accept: 'befriend',
  decline: 'unfriend',
  withdraw: 'unfriend',
  unfriend: 'unfriend',
  block: 'block',
  unblock: 'unblock',
};

type Step = keyof typeof COMMANDS;

/** What can be done next about being friends. The page must be following `friends`. */
export function stepsWith(playerId: string): Step[] {
  if (inbox.value.blocked.includes(playerId)) return ['unblock'];
  if (inbox.value.requests.includes(playerId)) return ['accept', 'decline'];
  if (!friends.value) return [];
  if (friends.value.asked.includes(playerId)) return ['withdraw'];
  return [friends.value.friends.some((it) => it.player_id === playerId) ? 'unfriend' : 'befriend'];
}

interface RelationButtonProps {
  step: Step;
  playerId: string;
  name: string;
}

export function RelationButton({ step, playerId, name }: RelationButtonProps) {
  const { run, busy, error } = useAction();
  async function take(): Promise<void> {
    const loses = step === 'block' || step === 'unfriend';
    if (!loses || (await ask({ action: text()[step], why: text()[`${step}Why`](name) })))
      await post(`people/${playerId}`, { type: COMMANDS[step] });
  }
  return (
    <>
      <button
        class={step === 'accept' ? 'button primary' : 'button'}
        aria-busy={busy}
        onClick={({ detail: clicks }) => clicks <= 1 && run(take)}
      >
        {text()[step]}
      </button>
      <Problem error={error} />
    </>
  );
}
