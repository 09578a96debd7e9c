import { Empty } from '../../../ui/states';
import { useAction } from '../../../ui/useAction';
import type { Sitting } from '../play/sitting';
import { Trouble } from '../play/Trouble';
import { text } from '../text/text';
import { Aids } from './Aids';

interface GuardedAidsProps {
  sitting: Sitting;
  accepted: boolean;
  onAccept: () => void;
}

/** The aids, once a player whose result would be compared has agreed that it will not be. */
export function GuardedAids({ sitting, accepted, onAccept }: GuardedAidsProps) {
  const { status, you, options, lexicon, rack } = sitting.view.value;
  const { run, busy, error } = useAction();
  const compared = you?.ranked || (you && options.source === 'numbered' && !sitting.offline);
  if (accepted || !compared || status === 'finished') {
    return <Aids dictionary={sitting.dictionary} lexicon={lexicon.name} rack={rack ?? ''} />;
  }
  const accept = () => run(() => sitting.send({ type: 'use_aids' }).then(onAccept));
  const action = (
    <>
      <button class="button" aria-busy={busy} onClick={accept}>
        {text().useAids}
      </button>
      <Trouble error={error} />
    </>
  );
  return <Empty action={action}>{text().aidsWarning}</Empty>;
}
