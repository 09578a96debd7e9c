import { useRef, useState } from 'preact/hooks';
import { get } from '../api/http';
import type { Games } from '../games/registry';
import { t } from '../i18n/shell';
import type { Card } from '../tournaments/api';
import { useAnswer } from '../ui/Await';
import { Steps } from '../ui/Pager';
import { Problem } from '../ui/states';

const PAGE_SIZE = 5;

export function Placings({ playerId, games }: { playerId: string; games: Games }) {
  const [offset, setOffset] = useState(0);
  async function ask() {
    const query = { player: playerId, when: 'past', offset, limit: PAGE_SIZE };
    const found = await get<{ total: number; tournaments: Card[] }>('tournaments', query);
    return found.total ? { ...found, ...(await import('../tournaments/lists/CardRows')) } : null;
  }
  const { got, error } = useAnswer(ask, [offset]);
  // The page before stays until the next has come, and the buttons with it.
  const shown = useRef(got?.value);
  if (got) shown.current = got.value;
  if (!shown.current) return <Problem error={error} />;
  const { total, tournaments, CardRows } = shown.current;
  return (
    <section class="card stack" aria-label={t().tournaments}>
      <h2>{t().tournaments}</h2>
      <CardRows cards={tournaments} games={games} />
      <Problem error={error} />
      <Steps
        page={offset / PAGE_SIZE + 1}
        pages={Math.ceil(total / PAGE_SIZE)}
        onTurn={(page) => setOffset((page - 1) * PAGE_SIZE)}
      />
    </section>
  );
}
