import { Refusal } from '../api/http';
import { loadGame } from '../games/registry';
import { Await, useAnswer } from '../ui/Await';

async function load(kind: string) {
  const game = await loadGame(kind);
  if (!game.loadPages) throw new Refusal('not_found');
  return game.loadPages();
}

/** A page at `#/KIND`, which the game draws itself. */
export function OwnPage({ kind }: { kind: string }) {
  return <Await answer={useAnswer(() => load(kind), [kind])}>{({ Pages }) => <Pages />}</Await>;
}
