import { roomText } from '@webclient/room/text';
import { useTournament } from '@webclient/room/tournament';
import { Empty, Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import type { Sitting } from '../play/sitting';
import { tableText } from '../play/text/text';
import { text } from '../text/text';
import { Aids } from './Aids';

/** The aids, where the host allows them, once a player has agreed to what they cost. */
export function GuardedAids({ sitting }: { sitting: Sitting }) {
  const { status, you, lexicon, rack, aids, options } = sitting.view.value;
  const { run, busy, error } = useAction();
  const tournament = useTournament();
  const running = status !== 'finished';
  if (running && !aids) return <Empty>{tableText().aidsClosed}</Empty>;
  if (!running || !you || !(you.compared || (options.table && !you.aided))) {
    return <Aids dictionary={sitting.dictionary} lexicon={lexicon.name} rack={rack ?? ''} />;
  }
  const accept = () => run(() => sitting.send({ type: 'use_aids' }));
  const action = (
    <>
      <button class="button" aria-busy={busy} onClick={accept}>
        {text().useAids}
      </button>
      <Problem error={error} />
    </>
  );
  return (
    <Empty action={action}>
      {you.compared ? text().aidsWarning : tableText().aidTools}{' '}
      {options.table && tableText().aidsAreMarked} {tournament && roomText().attemptLost}
    </Empty>
  );
}
