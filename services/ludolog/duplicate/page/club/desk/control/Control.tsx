/** What the arbiter can do at this point of the game. */

import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '@webclient/i18n/shell';
import { Problem } from '@webclient/ui/states';
import { ShownRack, Word } from '../../../board/Tile';
import { Dealing } from '../../../play/Between';
import type { ServedGame } from '../../../play/servedGame';
import { TILES } from '../../../rules/tiles';
import { RackForm } from '../../../table/RackForm';
import { text } from '../../../text/text';
import type { Move } from '../../../wire';
import type { Prompt } from '../slips/prompt';
import { deskText } from '../text/text';
import { Choosing } from './Choosing';
import { useOrders } from './useOrders';

function NextMove({ game }: { game: ServedGame }) {
  const { button, error } = useOrders(game);
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.querySelector('button')?.focus(), []);
  const label = game.view.value.turns.length ? text().nextMove : text().firstMove;
  return (
    // The Enter that placed the word may still be down.
    <div ref={holder} class="stack" onKeyDown={(event) => event.repeat && event.preventDefault()}>
      {button(label, { type: 'next' }, false, 'primary')}
      <Problem error={error} />
    </div>
  );
}

function Between({ prompt }: { prompt: Prompt }) {
  const { game, unsettled } = prompt.queue;
  const { move, turns, played_out, options, missing: byMove } = game.view.value;
  const { button, error } = useOrders(game);
  const [words, placed] = [deskText(), turns.at(-1)?.placed];
  const missing = byMove.flat().length;
  return (
    <>
      {played_out && <p class="strong">{words.playedOut}</p>}
      <RackForm game={game} />
      {!played_out && options.source !== 'typed' && <NextMove game={game} />}
      {placed && (
        <div class="desk-actions">
          <p>
            {words.placed(move)} <Word word={placed.word} /> {placed.coord} · <b>{placed.score}</b>
          </p>
          {button(
            words.takeBackWord,
            { type: 'take_back', move, what: 'word' },
            words.takeBackWordWhy(placed.word.toUpperCase()),
          )}
          {button(
            words.finish,
            { type: 'finish', missing },
            words.finishWhy(missing, unsettled.value),
            played_out ? 'primary' : '',
          )}
        </div>
      )}
      <Problem error={error} />
    </>
  );
}

function Thinking({ game }: { game: ServedGame }) {
  const { move, paused, rack, lexicon, standings, answered } = game.view.value;
  const { button, error } = useOrders(game);
  const words = deskText();
  const phones = standings.flatMap(({ player_id, left }) => (player_id && !left ? player_id : []));
  const looking = phones.filter((phone) => !answered.includes(phone)).length;
  return (
    <>
      <ShownRack rack={rack ?? ''} tiles={TILES[lexicon.language]} />
      {phones.length > 0 && (
        <p class="aside">{words.phonesDone(phones.length - looking, phones.length)}</p>
      )}
      <div class="desk-actions">
        {button(text().closeMove, { type: 'close' }, looking > 0 && words.closeWhy(looking))}
        {paused
          ? button(text().resume, { type: 'resume' }, false, 'primary')
          : button(t().pause, { type: 'pause' })}
        {button(
          words.takeBackRack,
          { type: 'take_back', move, what: 'rack' },
          words.takeBackRackWhy(move),
        )}
      </div>
      <Problem error={error} />
    </>
  );
}

/** When the time runs out, an Enter that is meant for a slip or a name must not show the top. */
function isTyping(prompt: Prompt): boolean {
  const focused = document.activeElement;
  if (focused !== prompt.field) return !!focused?.matches('textarea, select, input:read-write');
  return prompt.isAtWork || prompt.move.value < prompt.queue.game.view.value.turns.length;
}

interface ControlProps {
  prompt: Prompt;
  onPreview: (move: Move | null) => void;
}

export function Control({ prompt, onPreview }: ControlProps) {
  const { game } = prompt.queue;
  switch (game.view.value.status) {
    case 'dealing':
      return <Dealing />;
    case 'thinking':
      return <Thinking game={game} />;
    case 'choosing':
      return <Choosing {...{ game, onPreview }} takesFocus={!isTyping(prompt)} />;
    default:
      return <Between prompt={prompt} />;
  }
}
