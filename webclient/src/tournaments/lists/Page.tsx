import { useEffect } from 'preact/hooks';
import { get } from '../../api/http';
import { loadGames, type Games } from '../../games/registry';
import { t } from '../../i18n/shell';
import { ownTournaments, refreshOwnTournaments } from '../../shell/ownTournaments';
import { pageAsked, route, to } from '../../shell/router';
import { you } from '../../shell/session';
import { Await, useAnswer } from '../../ui/Await';
import { Icon } from '../../ui/Icon';
import { Pager } from '../../ui/Pager';
import { Empty } from '../../ui/states';
import type { Card, When } from '../api';
import { text } from '../text/text';
import { CardRows } from './CardRows';

const PAGE_SIZE = 10;
const REFRESH_MS = 10_000;

function List({ when, games }: { when: When; games: Games }) {
  const page = route.value.query.get('when') === when ? pageAsked() : 1;
  const query = { when, offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE };
  const ask = () => get<{ total: number; tournaments: Card[] }>('tournaments', query);
  return (
    <section class="card stack" aria-label={text().whens[when]}>
      <h2>{text().whens[when]}</h2>
      <Await answer={useAnswer(ask, [page], REFRESH_MS)}>
        {({ total, tournaments }) => (
          <>
            {total ? (
              <CardRows cards={tournaments} games={games} />
            ) : (
              <Empty>{text().noneWhen[when]}</Empty>
            )}
            <Pager
              page={page}
              pages={Math.ceil(total / PAGE_SIZE)}
              link={(page) => to.tournaments({ when, page })}
            />
          </>
        )}
      </Await>
    </section>
  );
}

export function Page() {
  const own = ownTournaments.value;
  useEffect(() => void refreshOwnTournaments(), []);
  return (
    <div class="page">
      <div class="spread">
        <h1>{t().tournaments}</h1>
        <div class="cluster">
          {you.value && (
            <a class="button" href={to.meetings}>
              {text().ownMeetings}
            </a>
          )}
          <a class="button primary" href={to.newTournament}>
            <Icon name="plus" />
            {text().create}
          </a>
        </div>
      </div>
      <Await answer={useAnswer(loadGames, [])}>
        {(games) => (
          <>
            {own.length > 0 && (
              <section class="card stack" aria-label={t().yourTournaments}>
                <h2>{t().yourTournaments}</h2>
                <CardRows cards={own} games={games} />
              </section>
            )}
            {(['running', 'coming', 'past'] as const).map((when) => (
              <List key={when} {...{ when, games }} />
            ))}
          </>
        )}
      </Await>
    </div>
  );
}
