/** Where the game stands: the move with its clock, and the rack. */

import { ShownRack } from '../../board/Tile';
import type { ServedGame } from '../../play/servedGame';
import type { Stock } from '../../rules/stock';
import { text } from '../../text/text';
import type { View } from '../../wire';
import { Clock } from './Clock';
import type { News } from './news';
import { hallText } from './text/text';
import type { Voice } from './useVoice';

function noticeOf({ status, played_out }: View, news: News[]): string {
  const { notices } = hallText();
  if (status === 'finished') return text().over;
  if (status === 'dealing') return text().dealing;
  if (played_out) return notices.playedOut;
  for (const it of [...news].reverse()) {
    if (it.type === 'wordBack') return notices.wordBack(it.word.toUpperCase());
    if (it.type === 'rackBack') return notices.rackBack;
  }
  if (status === 'choosing') return notices.timeUp;
  return status === 'waiting' ? notices.waiting : notices.review;
}

interface HeadProps {
  game: ServedGame;
  news: News[];
  voice: Voice;
}

export function Head({ game, news, voice }: HeadProps) {
  const view = game.view.value;
  const { status, move, draw } = view;
  return (
    <section class="dup-wall-head">
      {move > 0 && (
        <div data-figure="move">
          <span>{text().move}</span>
          <b>{move}</b>
        </div>
      )}
      {status === 'thinking' ? (
        <Clock key={`${move} ${draw}`} sitting={game} voice={voice} />
      ) : (
        <p role="status" data-status={status}>
          {noticeOf(view, news)}
        </p>
      )}
    </section>
  );
}

/** Players lay out their own tiles, so it tells those that stayed from those that are new. */
export function RackStrip({ view, stock }: { view: View; stock: Stock }) {
  const { status, paused, options, unplaced, played_out } = view;
  const draw = view.draw ?? unplaced?.draw;
  if (paused) {
    return <p class="dup-wall-rack">{options.topping ? text().pausedTopping : text().paused}</p>;
  }
  const isLeft = played_out || status === 'finished';
  const parts = (draw ?? (isLeft ? '' : stock.kept)).split(/[+-]/).filter(Boolean);
  const caption = draw ? draw.startsWith('-') && hallText().redraw : hallText().kept;
  return (
    <div class="dup-wall-rack">
      {parts.length > 0 && caption && <span>{caption}</span>}
      {parts.map((part, index) => (
        <div key={index} style={{ '--tiles': part.length }}>
          <ShownRack rack={part} tiles={stock.tiles} />
        </div>
      ))}
    </div>
  );
}
