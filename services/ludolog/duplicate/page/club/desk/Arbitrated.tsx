/** Sends each visitor of an arbitrated table to their page: the desk, or the game as played. */

import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Seal } from '@webclient/api/types';
import { isSpectator } from '@webclient/games/watching';
import { Named } from '@webclient/pages/Named';
import { noteInAddress, route } from '@webclient/shell/router';
import { useAskBeforeLeaving } from '@webclient/ui/Question';
import { Waiting } from '@webclient/ui/states';
import type { ServedGame } from '../../play/servedGame';
import { isHost } from '../../play/sitting';
import { Closing } from './Closing';
import { Desk } from './Desk';
import { Prompt } from './slips/prompt';
import { SlipQueue } from './slips/queue';
import { deskText, slipText } from './text/text';
import { Volunteering } from './Volunteering';

export interface Extras {
  /** It leads back to the desk, and stands in for the flag, since the desk can give the game up. */
  tool?: ComponentChildren;
  notice?: ComponentChildren;
}

interface ArbitratedProps {
  game: ServedGame;
  seal: Seal;
  invited: boolean;
  /** The players' page. */
  play: (extras: Extras) => ComponentChildren;
}

export function Arbitrated({ game, seal, invited, play }: ArbitratedProps) {
  const { correctors, status, you } = game.view.value;
  const { query } = route.value;
  // These outlast a turn at the board, so that what was typed goes on meanwhile.
  const prompt = useMemo(() => new Prompt(new SlipQueue(game)), [game]);
  useEffect(() => () => void (prompt.queue.sender.isWanted = false), [prompt]);
  const unsettled = status === 'finished' ? 0 : prompt.queue.unsettled.value;
  const why = slipText().leaveWhy(unsettled);
  useAskBeforeLeaving(unsettled ? { action: slipText().leave, why } : null);
  const isOfficial = isHost(game) || correctors.includes(game.me);
  const wasOfficial = useRef(false);
  wasOfficial.current ||= isOfficial;
  const usual = you && !isHost(game) && !query.has('correct') ? 'play' : 'desk';
  const [side = query.get('side') ?? usual, setSide] = useState<string>();

  if (!isOfficial) {
    if (!query.has('correct') || status === 'finished') return <>{play({})}</>;
    if (isSpectator(game.me))
      return <Named title={deskText().toCorrect}>{() => <Waiting />}</Named>;
    return <>{play({ notice: <Volunteering game={game} wasOfficial={wasOfficial.current} /> })}</>;
  }
  const mayPlay = !!you || invited;
  const isPlaying = mayPlay && side === 'play';
  function turn(): void {
    const other = isPlaying ? 'desk' : 'play';
    setSide(other);
    noteInAddress({ side: other });
  }
  const tool = mayPlay && (
    <button key="side" class="button" onClick={turn}>
      {isPlaying ? deskText().toDesk : deskText().toPlay}
    </button>
  );
  if (isPlaying) return <>{play({ tool })}</>;
  return status === 'finished' ? (
    <Closing {...{ game, seal }} />
  ) : (
    <Desk prompt={prompt} tools={tool} />
  );
}
