import { useEffect, useState } from 'preact/hooks';
import { get } from '../../../api/http';
import type { Entry, Leaderboard } from '../../../api/types';
import { number } from '../../../i18n/format';
import { t } from '../../../i18n/shell';

/** The leaderboard hears of a result a moment after its players do. */
const LOOK_AFTER_MS = [0, 300, 700, 1500, 3000, 6000];

/** A player's rating and, if this match was their latest, what it did to it. */
export function Rating({ gameId, playerId }: { gameId: string; playerId: string }) {
  const [looks, setLooks] = useState(0);
  const [entry, setEntry] = useState<Entry | undefined>();
  const counted = entry?.game_id === gameId;
  const looking = !counted && looks < LOOK_AFTER_MS.length;

  useEffect(() => {
    if (!looking) return;
    const look = () =>
      get<Leaderboard>('leaderboards/tetris-ranked', { around: playerId, limit: 1 })
        .then(({ entries }) => setEntry(entries.find(({ player_id }) => player_id === playerId)))
        .catch(() => null)
        .then(() => setLooks(looks + 1));
    const timer = setTimeout(() => void look(), LOOK_AFTER_MS[looks]);
    return () => clearTimeout(timer);
  }, [looks]);

  if (!looking && !entry) return null;
  const change = counted ? entry.change : undefined;
  return (
    <p class="rating" role="status">
      <span class="aside">{t().units.rating}</span>{' '}
      <b>{entry && !looking ? number(entry.score) : '…'}</b>{' '}
      {typeof change === 'number' && (
        <b
          class={change < 0 ? 'bad' : 'good'}
        >{`${change < 0 ? '−' : '+'}${number(Math.abs(change))}`}</b>
      )}
    </p>
  );
}
