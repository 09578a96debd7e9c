import { useEffect } from 'preact/hooks';
import { t } from '../../../i18n/shell';
import { Invitation } from '../../../ui/Invitation';
import { useAction } from '../../../ui/useAction';
import { page } from '../addresses';
import { LetterForm } from '../laying/LetterField';
import { useStocks } from '../play/stocks';
import type { ServedGame } from '../play/servedGame';
import { isHost, isSeated } from '../play/sitting';
import { Trouble } from '../play/Trouble';
import { text } from '../text/text';
import type { Command, View } from '../wire';

type Send = (command: Command) => void;

function RackForm({ view, send }: { view: View; send: Send }) {
  const { kept } = useStocks(view)[view.turns.length];
  return (
    <>
      {view.no_move && <p class="problem">{text().noMoveWith(view.no_move)}</p>}
      <LetterForm
        label={text().nextRack}
        action={text().openMove}
        start={kept && `${kept}+`}
        // Tiles that were only kept are no rack yet, and the bag fills them up.
        onSend={(rack) => send({ type: 'next', rack: rack === `${kept}+` ? undefined : rack })}
      />
      <p class="aside">{text().nextRackWhy}</p>
    </>
  );
}

export function TableControls({ game, invited }: { game: ServedGame; invited: boolean }) {
  const view = game.view.value;
  const { status, paused, options } = view;
  const { run, busy, error } = useAction();
  const [host, seated] = [isHost(game), isSeated(game)];
  const send: Send = (command) => run(() => game.send(command));
  const button = (label: string, command: Command, kind = '') => (
    <button class={`button ${kind}`} aria-busy={busy} onClick={() => send(command)}>
      {label}
    </button>
  );

  useEffect(() => {
    if (invited && !host && !view.you) send({ type: 'join' });
  }, []);

  const between = status === 'waiting' || status === 'review';
  return (
    <div class="stack">
      {host && between && options.source === 'typed' && <RackForm view={view} send={send} />}
      {host && status === 'thinking' && (
        <div class="cluster">
          {paused
            ? button(text().resume, { type: 'resume' }, 'primary')
            : button(t().pause, { type: 'pause' })}
          {button(text().closeMove, { type: 'close' })}
        </div>
      )}
      {!seated && !host && button(t().join, { type: 'join' }, 'primary')}
      <Trouble error={error} />
      <details class="dup-more" open={host && status === 'waiting'}>
        <summary>{text().thisTable}</summary>
        <div class="stack">
          <Invitation gameId={game.gameId} code={null} />
          <div class="cluster">
            <a class="button" href={page.projector(game.gameId)} target="_blank">
              {text().projector}
            </a>
            {seated && button(text().leave, { type: 'leave' })}
            {!seated && host && button(t().join, { type: 'join' })}
          </div>
        </div>
      </details>
    </div>
  );
}
