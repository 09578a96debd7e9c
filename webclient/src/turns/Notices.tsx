/** What is said under the board when a move fails, or is long in coming. */

import { useEffect, useState } from 'preact/hooks';
import { Refusal } from '../api/http';
import type { Facts } from '../i18n/shell';
import { Problem } from '../ui/states';
import type { LiveMatch } from './liveMatch';
import type { Page } from './page';
import { text } from './text';
import type { View } from './view';

const SLOW_MOVE_MS = 1000;
const SLOW_BOT_MS = 8000;

/** A page's sentences serve its own game alone, since two games may use one reason. */
function ownSentence(page: Page, { detail }: Refusal): string | undefined {
  const sentence = page.text().refusals?.[detail.reason ?? ''];
  try {
    return typeof sentence === 'function' ? sentence(detail as Facts) : sentence;
  } catch (fault) {
    reportError(fault);
  }
}

/** A fault of the game also gets the server's own words, for its author. */
export function Refused({ page, error }: { page: Page; error: unknown }) {
  if (!(error instanceof Refusal)) return <Problem error={error} />;
  const own = ownSentence(page, error);
  const misread = !own && error.code === 'invalid';
  const sentence = misread ? text().moveNotUnderstood : own;
  return (
    <>
      {sentence ? (
        <p class="problem" role="alert">
          {sentence}
        </p>
      ) : (
        <Problem error={error} />
      )}
      {(misread || error.detail.reason === 'broken_rule') && (
        <code class="aside">{error.message}</code>
      )}
    </>
  );
}

function After({ ms, children }: { ms: number; children: string | false }) {
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), ms);
    return () => clearTimeout(timer);
  }, []);
  return due && children ? <p class="aside">{children}</p> : null;
}

export function Delay({
  match,
  view: { moves, to_move, seats },
}: {
  match: LiveMatch;
  view: View;
}) {
  const isBots = to_move !== null && !seats[to_move].player;
  if (!isBots && match.sending.value !== moves) return null;
  return (
    <div role="status">
      <After key={moves} ms={isBots ? SLOW_BOT_MS : SLOW_MOVE_MS}>
        {!match.stale.value && (isBots ? text().slowBot : text().slowMove)}
      </After>
    </div>
  );
}
