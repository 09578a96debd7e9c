import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Seal } from '@webclient/api/types';
import { t } from '@webclient/i18n/shell';
import { to } from '@webclient/shell/router';
import { Proof } from '@webclient/ui/Proof';
import { page } from '../../addresses';
import type { ServedGame } from '../../play/servedGame';
import { Standings } from '../../table/Standings';
import { text } from '../../text/text';
import { useRoster } from '../roster/useRoster';
import { clubText } from '../text/text';
import { deskText } from './text/text';

/** What the officials see once the evening is over. */
export function Closing({ game, seal }: { game: ServedGame; seal: Seal }) {
  const [{ gameId }, view] = [game, game.view.value];
  const { title } = useRoster(gameId, view);
  const results = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => results.current?.focus(), []);
  return (
    <div class="page narrow">
      <h1>{title || clubText().evening}</h1>
      <section class="card stack">
        <h2>{view.quit ? text().givenUp : deskText().statuses.finished}</h2>
        <div class="cluster">
          <a ref={results} class="button primary" href={page.results(gameId, view.invitation)}>
            {deskText().results}
          </a>
          <a class="button" href={to.replay(gameId)}>
            {t().replay}
          </a>
        </div>
        <Proof {...{ gameId, seal }} usesSeed={['bag', 'typed'].includes(view.options.source)} />
      </section>
      <section class="card">
        <Standings {...{ view, gameId }} me={game.me} />
      </section>
    </div>
  );
}
