import { goToGame } from '../../../shell/play';
import { ensureNamed, refreshSession } from '../../../shell/session';
import { useAction } from '../../../ui/useAction';
import { Trouble } from '../play/Trouble';
import { text } from '../text/text';
import { keptGame } from './store';
import { handIn } from './transfers';

interface HandInProps {
  lexicon: string;
  number: number;
  /** With `replace`, Back skips the page of a game that is no longer kept. */
  how: 'assign' | 'replace';
}

export function HandIn({ lexicon, number, how }: HandInProps) {
  const { run, busy, error } = useAction();

  async function send(): Promise<void> {
    // The page may have been opened with no connection, and not know who is signed in.
    await refreshSession();
    const game = await keptGame(lexicon, number);
    if (!game?.progress || !(await ensureNamed())) return;
    const handed = handIn(game, game.progress).then((game_id) => ({ game_id }));
    await goToGame(handed, how);
  }

  return (
    <>
      <button class="button primary" aria-busy={busy} onClick={() => run(send)}>
        {text().handIn}
      </button>
      <Trouble error={error} />
    </>
  );
}
