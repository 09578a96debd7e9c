import { Refusal } from '@webclient/api/http';
import { navigationFromHere, to, type How } from '@webclient/shell/router';
import { ensureNamed, refreshSession } from '@webclient/shell/session';
import { Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import { text } from '../text/text';
import { isPlayed } from './kept';
import { keptGame } from './store';
import { handIn } from './transfers';

interface HandInProps {
  lexicon: string;
  number: number;
  /** With `replace`, Back skips the page of a game that is no longer kept. */
  how: How;
}

export function HandIn({ lexicon, number, how }: HandInProps) {
  const { run, busy, error } = useAction();

  async function send(): Promise<void> {
    const navigate = navigationFromHere();
    // The page may have been opened with no connection, and not know who is signed in.
    await refreshSession();
    if (!(await keptGame(lexicon, number)) || !(await ensureNamed())) return;
    // It is read again, since it must be among the things of whoever has now signed in.
    const game = await keptGame(lexicon, number);
    if (!game?.progress || !isPlayed(game))
      throw new Refusal('storage', '', { reason: 'not_kept' });
    navigate(to.game(await handIn(game, game.progress)), how);
  }

  return (
    <>
      <button class="button primary" aria-busy={busy} onClick={() => run(send)}>
        {text().handIn}
      </button>
      <Problem error={error} />
    </>
  );
}
