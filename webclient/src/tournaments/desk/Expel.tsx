import { ask } from '../../ui/Question';
import { Problem } from '../../ui/states';
import { useAction } from '../../ui/useAction';
import { useShowing } from '../event/context';
import { useEntrantNames } from '../Name';
import { text } from '../text/text';

/** Removes an entry before the start, and disqualifies its player after. */
export function Expel({ entrant }: { entrant: number }) {
  const { live, bulletin } = useShowing();
  const { player, status } = bulletin.entrants[entrant];
  const name = useEntrantNames(bulletin, [entrant])(entrant);
  const { run, busy, error } = useAction();
  if (!player || status === 'disqualified' || status === 'absent') return null;
  const type = bulletin.status === 'scheduled' ? 'remove' : 'disqualify';
  const { action, why } = text().expel[type];
  const expel = async () =>
    (await ask({ action, why: why(name) })) && live.command({ type, player });
  return (
    <>
      <button
        class="button danger"
        aria-label={`${action} ${name}`}
        aria-busy={busy}
        onClick={() => run(expel)}
      >
        {action}
      </button>
      <Problem error={error} />
    </>
  );
}
