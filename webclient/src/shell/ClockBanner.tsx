import type { OwnListing } from '../api/types';
import { loadGame } from '../games/registry';
import { t } from '../i18n/shell';
import { useAnswer } from '../ui/Await';
import { gamesElsewhere, useOwnGamesKeptFresh } from './ownGames';
import { to } from './router';

function Banner({ game: kind, game_id }: OwnListing) {
  const game = useAnswer(() => loadGame(kind), [kind]).got?.value;
  if (!game) return null;
  return (
    <aside class="clock-banner" aria-label={t().clockRuns}>
      <span role="status">{t().yourClockRuns(game.words().title)}</span>
      <a href={to.game(game_id)}>{t().backToGame}</a>
    </aside>
  );
}

/** On every page but the game's own, for as long as staying away costs the player something. */
export function ClockBanner() {
  useOwnGamesKeptFresh();
  const running = gamesElsewhere.value.find((game) => game.clock_runs);
  return running ? <Banner {...running} /> : null;
}
