import { useContext, useEffect } from 'preact/hooks';
import { t } from '@webclient/i18n/shell';
import { route } from '@webclient/shell/router';
import { Toggle } from '@webclient/ui/choices';
import { Invitation } from '@webclient/ui/Invitation';
import { ask, type Question } from '@webclient/ui/Question';
import { Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import { page } from '../addresses';
import { maySitAt } from '../front/attempts';
import { Preview } from '../play/preview';
import type { ServedGame } from '../play/servedGame';
import { isHost, isSeated } from '../play/sitting';
import { tableText } from '../play/text/text';
import { text } from '../text/text';
import type { Command, View } from '../wire';
import { RackForm } from './RackForm';
import { TopChooser } from './TopChooser';

type Send = (command: Command) => void;

/** What a command would cost, if anything. */
function questionOn({ type }: Command, view: View): Question | null {
  const { status, options, you, deadline, standings, answered, draw } = view;
  const looking = standings.filter(
    (each) => !each.left && !answered.includes(each.player_id ?? ''),
  );
  if (type === 'leave' && status !== 'waiting')
    return { action: text().leave, why: text().leaveWhy };
  if (type === 'close' && looking.length) {
    return { action: text().closeMove, why: text().closeMoveWhy(looking.length) };
  }
  if (type === 'take_back') {
    return { action: tableText().takeRackBack, why: tableText().takeRackBackWhy(draw ?? '') };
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
  const { move, draw } = game.view.value;
  const isStale = move !== view.move || draw !== view.draw;
  if (command.type !== 'close' || !isStale) await game.send(command);
}

/** A host's choice among equal tops is optional, and an arbiter's is awaited. */
function Tops({ game }: { game: ServedGame }) {
  const { status, choices } = game.view.value;
  const chooser = <TopChooser game={game} onPreview={useContext(Preview)} />;
  if (status === 'choosing') return chooser;
  if (choices.length < 2) return null;
  return (
    <details class="dup-more">
      <summary>{tableText().chooseTop(choices.length)}</summary>
      {chooser}
    </details>
  );
}

export function TableControls({ game, invited }: { game: ServedGame; invited: boolean }) {
  const view = game.view.value;
  const { status, paused, move, options, correctors } = view;
  const { run, busy, error } = useAction();
  const [host, seated] = [isHost(game), isSeated(game)];
  const send: Send = (command) => run(() => sendIfAgreed(game, command));
  const button = (label: string, command: Command, kind = '') => (
    <button class={`button ${kind}`} aria-busy={busy} onClick={() => send(command)}>
      {label}
    </button>
  );

  const controls = host && view.rules >= 3;
  // Someone who has only offered to correct, and then follows the invitation, wants a seat.
  const corrects = route.value.query.has('correct') || correctors.includes(game.me);
  useEffect(() => {
    if (invited && !host && !corrects && !view.you) send({ type: 'join' });
  }, []);

  return (
    <div class="stack">
      <Tops game={game} />
      <RackForm game={game} />
      {host && status === 'thinking' && (
        <div class="cluster">
          {paused
            ? button(text().resume, { type: 'resume' }, 'primary')
            : button(t().pause, { type: 'pause' })}
          {button(text().closeMove, { type: 'close' })}
          {controls &&
            options.source === 'typed' &&
            button(tableText().takeRackBack, { type: 'take_back', move, what: 'rack' })}
        </div>
      )}
      {controls && (
        <Toggle
          label={tableText().allowAids}
          value={view.aids}
          onChange={(allowed) => send({ type: 'allow_aids', allowed })}
        />
      )}
      {!seated && !host && !corrects && button(t().join, { type: 'join' }, 'primary')}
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
            {!seated && (host || corrects) && button(t().join, { type: 'join' })}
          </div>
        </div>
      </details>
    </div>
  );
}
