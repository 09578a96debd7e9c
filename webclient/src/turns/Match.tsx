import { useEffect } from 'preact/hooks';
import type { Conversation } from '../chat/conversation';
import { useChatPanel } from '../chat/useChatPanel';
import { t } from '../i18n/shell';
import { Share } from '../room/Share';
import { roomText } from '../room/text';
import { useTournament } from '../room/tournament';
import { useSeatNames } from '../room/useSeatNames';
import { to } from '../shell/router';
import { playSound } from '../shell/sound';
import { IconButton } from '../ui/Icon';
import { ask } from '../ui/Question';
import { Stage } from '../ui/Stage';
import { Board } from './Board';
import type { LiveMatch, Shown } from './liveMatch';
import { Delay, Refused } from './Notices';
import type { Page } from './page';
import { Players, standing } from './Players';
import { Result } from './Result';
import { text } from './text';

const YOUR_TURN = [0.35, 0, 520, 0.003, 0.03, 0.12, 0];

interface MatchProps {
  page: Page;
  gameId: string;
  match: LiveMatch;
  shown: Shown;
  conversation: Conversation;
  rematchers: string[];
}

export function Match({ page, gameId, match, shown, conversation, rematchers }: MatchProps) {
  const { view } = shown;
  const names = useSeatNames(view.seats);
  const going = view.status === 'playing';
  const company = view.seats.filter(({ player }) => player).length > 1;
  const chat = useChatPanel(conversation, company);
  const tournament = useTournament(view);
  const stale = going && match.stale.value;
  const inPlay = going && view.seat !== null && !view.seats[view.seat].place;

  useEffect(() => {
    if (inPlay && view.to_move === view.seat) playSound(YOUR_TURN);
  }, [view.moves]);

  async function resign(): Promise<void> {
    if (await ask({ action: text().resign, why: text().resignWhy })) await match.resign();
  }

  const tools = (
    <>
      {inPlay && <IconButton icon="flag" label={text().resign} onClick={() => void resign()} />}
      <Share gameId={gameId} code={view.invitation} />
      {chat.button}
    </>
  );
  const badge = [view.rated && text().ranked, going && !inPlay && roomText().watching];
  return (
    <Stage
      title={page.text().title}
      badge={badge.filter(Boolean).join(' · ')}
      gameId={gameId}
      back={tournament && to.tournament(tournament)}
      tools={tools}
      aside={chat.panel}
    >
      <div class="turn-table">
        <div class="turn-layout">
          <div class="turn-head">
            <div role="status">
              <h2>{stale ? t().reconnecting : standing(view, names)}</h2>
            </div>
            <Players {...{ page, view, names }} time={stale ? undefined : match.time} />
          </div>
          <Board
            {...{ page, view, names }}
            canMove={match.canMove}
            onMove={(move) => void match.play(move)}
          />
          <div class="turn-foot">
            {stale && <p class="aside">{t().reconnectingWhy}</p>}
            <Delay {...{ match, view }} />
            <Refused page={page} error={match.problem.value} />
            {!going && <Result {...{ gameId, shown, rematchers }} />}
          </div>
        </div>
      </div>
    </Stage>
  );
}
