/** A tournament on one screen, for a stream or a wall: no controls, and nothing that needs a hand. */

import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Table } from '../games/game';
import { loadGame } from '../games/registry';
import { language } from '../i18n/catalogue';
import { span } from '../i18n/format';
import { t } from '../i18n/shell';
import { preferences } from '../shell/preferences';
import { route } from '../shell/router';
import { refreshSession } from '../shell/session';
import type { Bulletin } from '../tournaments/api';
import { useTournament, type LiveTournament } from '../tournaments/live';
import { titleOf } from '../tournaments/text/wording';
import { Await, useAnswer } from '../ui/Await';
import { useRenderEvery } from '../ui/useRenderEvery';
import './broadcast.css';
import { Director } from './director';
import { Interlude } from './Interlude';
import { text } from './text';
import { Tile } from './Tile';

const TICK_MS = 250;

async function loadTable(kind: string): Promise<Table> {
  await refreshSession();
  return (await loadGame(kind)).loadTable();
}

interface ShowProps {
  live: LiveTournament;
  latest: Bulletin;
  table: Table;
}

function Show({ live, latest, table: { Picture } }: ShowProps) {
  const places = route.value.query.get('view') === 'four' ? 4 : 1;
  const director = useMemo(() => new Director(places), [places]);
  useRenderEvery(TICK_MS);
  director.hear(latest, live.now());
  director.advance(live.now());
  const bulletin = director.bulletin ?? latest;
  const features = director.features.filter((feature) => feature !== null);
  const delay = latest.terms.delay_seconds;
  const isOn = features.length > 0 || bulletin.status === 'playing';
  return (
    <>
      <header class="cast-head">
        <h1>
          <bdi>{titleOf(latest)}</bdi>
        </h1>
        {live.error.value ? (
          <p class="cast-flag">{t().reconnecting}</p>
        ) : (
          isOn && <p class="cast-flag on">{delay ? text().delayed(span(delay)) : text().live}</p>
        )}
      </header>
      {Picture && features.length ? (
        <div class="cast-tiles" data-count={features.length}>
          {features.map((feature) => (
            <Tile
              key={feature.gameId}
              {...{ bulletin, feature, Picture }}
              onEnd={() => director.noteEnd(feature.gameId, live.now())}
            />
          ))}
        </div>
      ) : (
        <Interlude {...{ bulletin, latest }} now={live.now()} />
      )}
    </>
  );
}

function WithTable(props: Omit<ShowProps, 'table'>) {
  const { game } = props.latest.terms;
  const table = useAnswer(() => loadTable(game), [game]);
  return <Await answer={table}>{(table) => <Show {...props} table={table} />}</Await>;
}

export function Page({ id }: { id: string }) {
  const live = useTournament(id);
  const latest = live.bulletin.value;
  const transparent = route.value.query.get('transparent') === '1';
  // What lies behind is unknown, so the words stand on dark plates.
  const theme = transparent ? 'dark' : preferences.value.theme;
  const title = latest ? `${titleOf(latest)} · Ludolog` : 'Ludolog';
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    document.documentElement.lang = language.value;
    document.title = title;
  }, [theme, language.value, title]);
  return (
    <main class="cast" data-transparent={transparent || undefined}>
      {latest ? (
        <WithTable {...{ live, latest }} />
      ) : (
        <Await answer={live.answer}>{() => null}</Await>
      )}
    </main>
  );
}
