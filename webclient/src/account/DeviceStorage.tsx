import { useEffect, useState } from 'preact/hooks';
import { to } from '../shell/router';
import { you } from '../shell/session';
import { loadGames } from '../games/registry';
import { useAnswer } from '../ui/Await';
import { text } from './text';

type Persistence = 'granted' | 'open' | 'denied' | 'impossible';

/** What only this browser holds, and whether it has promised to keep it. */
export function DeviceStorage() {
  const games = Object.values(useAnswer(loadGames, []).got?.value ?? {});
  const ofGames = games.flatMap((game) => game?.words().keptOnDevice ?? []);
  const [persistence, setPersistence] = useState<Persistence | null>(null);

  function settle(promised: Promise<boolean>, otherwise: Persistence): void {
    promised.then(
      (kept) => setPersistence(kept ? 'granted' : otherwise),
      () => setPersistence('denied'),
    );
  }

  useEffect(() => {
    if (isSecureContext) settle(navigator.storage.persisted(), 'open');
    else setPersistence('impossible');
  }, []);

  return (
    <section class="card stack on-device">
      <h2>{text().onDevice}</h2>
      <p>{text().onDeviceWhy}</p>
      <ul>
        {text()
          .onDeviceThings(ofGames)
          .map((thing) => (
            <li key={thing}>{thing}</li>
          ))}
      </ul>
      <p aria-live="polite">{persistence && text().persistence[persistence]}</p>
      {(persistence === 'open' || persistence === 'denied') && (
        <button class="button" onClick={() => settle(navigator.storage.persist(), 'denied')}>
          {text().askToKeep}
        </button>
      )}
      {you.value?.guest && <a href={to.account}>{text().guestOnDevice}</a>}
    </section>
  );
}
