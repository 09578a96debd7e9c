import { useEffect, useRef } from 'preact/hooks';
import { Refusal } from '@webclient/api/http';
import { t } from '@webclient/i18n/shell';
import { Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import { isPassing } from '@webclient/ui/useCatchUp';
import type { ServedGame } from '../../play/servedGame';
import { deskText } from './text/text';

const TURNED_DOWN = new Refusal('forbidden', '', { reason: 'turned_down' });

/** For someone who came by the correctors' link, and is not a corrector. */
export function Volunteering({ game, wasOfficial }: { game: ServedGame; wasOfficial: boolean }) {
  const { run, error } = useAction();
  const isListed = game.view.value.volunteers.includes(game.me);
  const wasListed = useRef(wasOfficial);
  wasListed.current ||= isListed;
  const offer = () => run(() => game.send({ type: 'volunteer' }));
  useEffect(() => {
    if (!wasListed.current) offer();
  }, []);

  if (isListed)
    return (
      <p class="dup-verdict strong" role="status">
        {deskText().awaitingYes}
      </p>
    );
  return (
    <>
      <Problem error={error ?? (wasListed.current && TURNED_DOWN)} />
      {isPassing(error) && (
        <button class="button" onClick={offer}>
          {t().tryAgain}
        </button>
      )}
    </>
  );
}
