import { dateTime } from '@webclient/i18n/format';
import { to } from '@webclient/shell/router';
import type { SavedGame } from '../routes';
import { text } from '../text/text';

function savedName({ number, mode }: SavedGame): string {
  const modes: Record<string, string> = text().modes;
  return number ? text().gameNo(number) : modes[mode];
}

export function SavedGames({ saved }: { saved: SavedGame[] }) {
  return (
    <section class="card stack full-width">
      <h2>{text().savedGames}</h2>
      <ul class="rows dup-saved">
        {saved.map((game) => (
          <li key={game.game_id}>
            <div>
              <b>{savedName(game)}</b> {text().progress(game.moves + 1, game.total, game.tops)}
              <div class="aside">{dateTime(game.time)}</div>
            </div>
            <a class="button" href={to.game(game.game_id)}>
              {text().resume}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
