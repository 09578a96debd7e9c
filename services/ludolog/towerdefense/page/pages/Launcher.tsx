import { fetchGame, sendCommand } from '@webclient/api/games';
import { goToGame } from '@webclient/shell/play';
import { ensureNamed } from '@webclient/shell/session';
import { Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import { Vista } from '../art/Vista';
import { text } from '../text/text';
import { openProfile, type Profile } from '../wire/profile';

async function beginVisit() {
  const profile = await fetchGame<Profile>((await openProfile()).game_id);
  // A new visit would drop the changes.
  if (profile.view.screen === 'unsaved') return profile;
  // Refused in the middle of a round, which is then where the player should land.
  await sendCommand(profile.game_id, { type: 'restart' }).catch(() => null);
  return profile;
}

async function launch(): Promise<void> {
  if (await ensureNamed()) await goToGame(beginVisit(), 'assign');
}

export function Launcher() {
  const { run, busy, error } = useAction();
  return (
    <section class="td-poster td-launcher night">
      <div class="stack">
        <h2>{text().title}</h2>
        <p>{text().tagline}</p>
        <Problem error={error} />
        <button class="button primary large" aria-busy={busy} onClick={() => run(launch)}>
          {text().launch}
        </button>
      </div>
      <Vista colour={0} />
    </section>
  );
}
