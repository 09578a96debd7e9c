import type { Seal } from '@webclient/api/types';
import { t } from '@webclient/i18n/shell';
import { roomText } from '@webclient/room/text';
import { BackToTournament, useTournament } from '@webclient/room/tournament';
import { startGame } from '@webclient/shell/play';
import { route, to } from '@webclient/shell/router';
import { useConnection } from '@webclient/shell/useConnection';
import { IconButton } from '@webclient/ui/Icon';
import { Proof } from '@webclient/ui/Proof';
import { ask } from '@webclient/ui/Question';
import { Barred, Problem, Waiting } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import type { LiveProps } from '@webclient/games/game';
import { page } from '../addresses';
import { Arbitrated, type Extras } from '../club/desk/Arbitrated';
import { playNumbered } from '../front/attempts';
import { setup } from '../front/setup';
import { Projector } from '../table/Projector';
import { TableControls } from '../table/TableControls';
import { text } from '../text/text';
import { NUMBERED_GAMES, type View } from '../wire';
import { Ending } from './Ending';
import { Play } from './Play';
import { ServedGame, type Relayed } from './servedGame';
import { clockRuns, isHost } from './sitting';

function startAnother({ options, lexicon }: View): Promise<void> {
  const { seconds, competition, topping, target, formula } = options;
  const number = options.number && (options.number % NUMBERED_GAMES) + 1;
  const shared = { lexicon: lexicon.name, seconds, competition, topping, target };
  if (!number) return startGame('duplicate', { ...shared, formula }, 'replace');
  setup.change({ number });
  return playNumbered({ ...shared, number }, 'replace');
}

function Afterwards({ game, seal }: { game: ServedGame; seal: Seal }) {
  const view = game.view.value;
  const { options, you } = view;
  const { run, busy, error } = useAction();
  const tournament = useTournament();
  const board = `duplicate-${options.topping ? 'topping' : options.formula}`;
  return (
    <>
      <Problem error={error} />
      <div class="cluster">
        {tournament ? (
          <BackToTournament id={tournament} look="primary" />
        ) : options.table || options.source === 'sheet' ? (
          <a class={options.arbitration ? 'button' : 'button primary'} href={page.hall}>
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
      <Proof
        gameId={game.gameId}
        seal={seal}
        usesSeed={['bag', 'typed'].includes(options.source)}
      />
    </>
  );
}

async function giveUp(game: ServedGame, isAttempt: boolean): Promise<void> {
  const { status, options } = game.view.value;
  // A move that is being dealt opens, with its clock, while the question stands.
  const isTimed = clockRuns(game) || (status === 'dealing' && (options.seconds || options.topping));
  const alone = isTimed ? text().giveUpTimedWhy : text().giveUpWhy;
  const usual = options.table ? text().endTableWhy : alone;
  const why = isAttempt ? roomText().attemptLost : usual;
  if (await ask({ action: text().giveUp, why })) await game.send({ type: 'quit' });
}

interface SatProps extends Extras {
  game: ServedGame;
  seal: Seal;
  invited: boolean;
}

function Sat({ game, seal, invited, tool, notice }: SatProps) {
  const { status, options, you } = game.view.value;
  const { run, error } = useAction();
  const isAttempt = !!useTournament();
  const running = status !== 'finished';
  const comparable = !options.arbitration && ['bag', 'numbered'].includes(options.source);
  const unranked = comparable && you?.compared === false && text().unranked;
  const quit = running && isHost(game) && (
    <IconButton
      icon="flag"
      label={text().giveUp}
      onClick={() => run(() => giveUp(game, isAttempt))}
    />
  );
  const ending = (
    <Ending sitting={game}>
      <Afterwards game={game} seal={seal} />
    </Ending>
  );
  return (
    <Play
      sitting={game}
      badge={
        running && game.stale.value
          ? t().reconnecting
          : unranked || (isAttempt && roomText().tournament)
      }
      tools={tool ?? quit}
      ending={ending}
    >
      {notice}
      <Problem error={error} />
      {options.table && running && <TableControls game={game} invited={invited} />}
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
  if (refusal) return <Barred gameId={gameId} error={refusal} />;
  if (!seal) return <Waiting>{t().connecting}</Waiting>;
  if (route.value.query.has('projector')) return <Projector game={game} />;
  const table = { game, seal, invited };
  if (!game.view.value.options.arbitration) return <Sat {...table} />;
  return <Arbitrated {...table} play={(extras) => <Sat {...table} {...extras} />} />;
}
