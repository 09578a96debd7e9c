import { useEffect } from 'preact/hooks';
import { t } from '@webclient/i18n/shell';
import { Invitation } from '@webclient/ui/Invitation';
import { ask, type Question } from '@webclient/ui/Question';
import { Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import { page } from '../addresses';
import { maySitAt } from '../front/attempts';
import { LetterForm } from '../laying/LetterField';
import { useStocks } from '../play/stocks';
import type { ServedGame } from '../play/servedGame';
import { isHost, isSeated } from '../play/sitting';
import { orRefusal, readTiles } from '../rules/notation';
import { text } from '../text/text';
import type { Command, View } from '../wire';

type Send = (command: Command) => void;

const LONGEST_RACK = 8;

/** Only a rack that is spelt as in the log can be signed. The server says what is wrong with others. */
function tidy(typed: string): string {
  const rack = orRefusal(() => readTiles(typed, LONGEST_RACK));
  return typeof rack === 'string' ? rack : typed;
}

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
        onSend={(rack) =>
          send({ type: 'next', rack: !rack || rack === `${kept}+` ? undefined : tidy(rack) })
        }
      />
      <p class="aside">{text().nextRackWhy}</p>
    </>
  );
}

/** What a command would cost, if anything. */
function questionOn({ type }: Command, view: View): Question | null {
  const { status, options, you, deadline, standings, answered } = view;
  const looking = standings.filter(
    (each) => !each.left && !answered.includes(each.player_id ?? ''),
  );
  if (type === 'leave' && status !== 'waiting')
    return { action: text().leave, why: text().leaveWhy };
  if (type === 'close' && looking.length) {
    return { action: text().closeMove, why: text().closeMoveWhy(looking.length) };
  }
  if (type !== 'pause') return null;
  if (options.topping) return { action: t().pause, why: text().pauseToppingWhy };
  const buysTime = deadline && you?.compared && looking.some((it) => it.player_id === view.host);
  return buysTime ? { action: t().pause, why: text().pauseOwnClockWhy } : null;
}

async function sendIfAgreed(game: ServedGame, command: Command): Promise<void> {
  const view = game.view.value;
  const question = questionOn(command, view);
  if (question && !(await ask(question))) return;
  if (command.type === 'join' && !(await maySitAt(view.lexicon.name, view.options.number))) return;
  // While the question was open, the move that it was about may have given way to the next.
  if (command.type !== 'close' || game.view.value.move === view.move) await game.send(command);
}

export function TableControls({ game, invited }: { game: ServedGame; invited: boolean }) {
  const view = game.view.value;
  const { status, paused, options } = view;
  const { run, busy, error } = useAction();
  const [host, seated] = [isHost(game), isSeated(game)];
  const send: Send = (command) => run(() => sendIfAgreed(game, command));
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
      <Problem error={error} />
      <details class="dup-more" open={host && status === 'waiting'}>
        <summary>{text().thisTable}</summary>
        <div class="stack">
          <Invitation gameId={game.gameId} code={view.invitation} />
          <div class="cluster">
            <a class="button" href={page.projector(game.gameId, view.invitation)} target="_blank">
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
