import { roomText } from '@webclient/room/text';
import { useTournament } from '@webclient/room/tournament';
import { Empty, Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import type { Sitting } from '../play/sitting';
import { text } from '../text/text';
import { Aids } from './Aids';

/** The aids, once a player whose result would be compared has agreed that it will not be. */
export function GuardedAids({ sitting }: { sitting: Sitting }) {
  const { status, you, lexicon, rack } = sitting.view.value;
  const { run, busy, error } = useAction();
  const tournament = useTournament();
  if (!you?.compared || status === 'finished') {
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
      {text().aidsWarning} {tournament && roomText().attemptLost}
    </Empty>
  );
}
