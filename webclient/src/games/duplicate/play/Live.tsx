import { useState } from 'preact/hooks';
import type { Seal } from '../../../api/types';
import { explain, t } from '../../../i18n/shell';
import { startGame } from '../../../shell/play';
import { route, to } from '../../../shell/router';
import { useConnection } from '../../../shell/useConnection';
import { IconButton } from '../../../ui/Icon';
import { Proof } from '../../../ui/Proof';
import { DeadEnd, Waiting } from '../../../ui/states';
import { useAction } from '../../../ui/useAction';
import type { LiveProps } from '../../game';
import { page } from '../addresses';
import { setup } from '../front/setup';
import { Projector } from '../table/Projector';
import { TableControls } from '../table/TableControls';
import { text } from '../text/text';
import { NUMBERED_GAMES, type View } from '../wire';
import { Confirm } from './Confirm';
import { Ending } from './Ending';
import { Play } from './Play';
import { ServedGame, type Relayed } from './servedGame';
import { isHost } from './sitting';
import { Trouble } from './Trouble';

function startAnother({ options, lexicon }: View): Promise<void> {
  const { seconds, competition, topping, target, formula } = options;
  const number = options.number && (options.number % NUMBERED_GAMES) + 1;
  if (number) setup.change({ number });
  const shared = { lexicon: lexicon.name, seconds, competition, topping, target };
  return startGame('duplicate', { ...shared, ...(number ? { number } : { formula }) }, 'replace');
}

function Afterwards({ game, seal }: { game: ServedGame; seal: Seal }) {
  const view = game.view.value;
  const { options, you } = view;
  const { run, busy, error } = useAction();
  const board = `duplicate-${options.topping ? 'topping' : options.formula}`;
  return (
    <>
      <Trouble error={error} />
      <div class="cluster">
        {options.table || options.source === 'sheet' ? (
          <a class="button primary" href={page.hall}>
            {text().allWays}
          </a>
        ) : (
          <button
            class="button primary"
            aria-busy={busy}
            onClick={() => run(() => startAnother(view))}
          >
            {options.number ? text().nextGame : text().newGame}
          </button>
        )}
        <a class="button" href={to.replay(game.gameId)}>
          {t().replay}
        </a>
        {you?.ranked && <a href={to.board(board, { around: game.me })}>{t().leaderboards}</a>}
      </div>
      <Proof gameId={game.gameId} seal={seal} />
    </>
  );
}

function Sat({ game, seal, invited }: { game: ServedGame; seal: Seal; invited: boolean }) {
  const { status, options, you } = game.view.value;
  const [quitting, setQuitting] = useState(false);
  const { run, error } = useAction();
  const running = status !== 'finished';
  const unranked = options.source === 'bag' && you?.ranked === false && text().unranked;
  const quit = running && isHost(game) && (
    <IconButton icon="flag" label={text().giveUp} onClick={() => setQuitting(true)} />
  );
  const ending = (
    <Ending sitting={game}>
      <Afterwards game={game} seal={seal} />
    </Ending>
  );
  return (
    <Play
      sitting={game}
      badge={running && game.stale.value ? t().reconnecting : unranked}
      tools={quit}
      ending={ending}
    >
      <Trouble error={error} />
      {options.table && running && <TableControls game={game} invited={invited} />}
      {quitting && (
        <Confirm
          action={text().giveUp}
          why={options.table ? text().endTableWhy : text().giveUpWhy}
          onConfirm={() => run(() => game.send({ type: 'quit' }))}
          onClose={() => setQuitting(false)}
        />
      )}
    </Play>
  );
}

export function Live({ gameId, you, invited }: LiveProps) {
  const { game, seal, refusal } = useConnection<View, Relayed, ServedGame>(
    gameId,
    you.player_id,
    () => new ServedGame(gameId, you.player_id),
    { anyTabs: true },
  );
  if (refusal) return <DeadEnd>{explain(refusal)}</DeadEnd>;
  if (!seal) return <Waiting>{t().connecting}</Waiting>;
  if (route.value.query.has('projector')) return <Projector game={game} />;
  return <Sat game={game} seal={seal} invited={invited} />;
}
