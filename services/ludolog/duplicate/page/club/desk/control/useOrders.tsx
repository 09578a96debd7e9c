import { ask, type Question } from '@webclient/ui/Question';
import { useAction } from '@webclient/ui/useAction';
import type { ServedGame } from '../../../play/servedGame';
import type { Command } from '../../../wire';

/** The arbiter's commands. One that loses something comes with a question. */
export function useOrders(game: ServedGame) {
  const { run, busy, error } = useAction();

  async function send(command: Command, question?: Question | null): Promise<void> {
    const { move, status } = game.view.peek();
    if (question && !(await ask(question))) return;
    // The time may have run out while the question stood.
    const now = game.view.peek();
    if (command.type === 'close' && (now.move !== move || now.status !== status)) return;
    await game.send(command);
  }

  const button = (action: string, command: Command, why?: string | false, look = '') => (
    <button
      key={action}
      type="button"
      class={`button ${look}`}
      aria-busy={busy}
      // The second half of a double click may fall on what has taken the first button's place.
      onClick={({ detail }) => detail < 2 && run(() => send(command, why ? { action, why } : null))}
    >
      {action}
    </button>
  );
  return { run, send, button, error };
}
