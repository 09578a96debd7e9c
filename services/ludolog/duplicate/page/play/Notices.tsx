import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { totalOf } from '../rules/results';
import { points } from '../text/figures';
import type { Move, View } from '../wire';
import { unreadAfter, type News } from './news';
import { reasonsOf } from './Played';
import { tableText } from './text/text';

const named = ({ word, coord }: Move) => `${word.toUpperCase()} ${coord}`;

/** It is `brief` while the player needs the room for the rack. */
function told(news: News, brief: boolean): string {
  const words = tableText();
  if (news.type === 'rack') return words.rackTakenBack(news.draw);
  if (news.type === 'word') {
    const word = named(news.word);
    return news.by ? words.wordReplaced(word, named(news.by)) : words.wordTakenBack(word);
  }
  const [now, before] = [news.now, news.before].map((mark) => points(totalOf([mark])));
  const reasons = reasonsOf(news.now);
  const why = brief && reasons.length ? [words.seeScore] : reasons;
  return [words.markChanged(news.move, now, before), ...why].join(' ');
}

/** Tells a player of what the host has taken back or corrected while this page was open. */
export function Notices({ view }: { view: View }) {
  const [unread, setUnread] = useState<News[]>([]);
  const seen = useRef(view);
  useLayoutEffect(() => {
    const before = seen.current;
    seen.current = view;
    setUnread((sofar) => unreadAfter(sofar, before, view));
  }, [view]);
  if (!unread.length) return null;
  return (
    <div class="dup-notices">
      <div role="alert">
        {unread.map((news, index) => (
          <p key={index}>{told(news, view.status === 'thinking')}</p>
        ))}
      </div>
      <button class="button" onClick={() => setUnread([])}>
        {tableText().understood}
      </button>
    </div>
  );
}
