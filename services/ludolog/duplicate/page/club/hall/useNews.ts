import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { playSound } from '@webclient/shell/sound';
import { NEW_RACK, THIRTY_SECONDS } from '../../play/sounds';
import type { View } from '../../wire';
import { sentencesFor } from './announcing';
import { newsBetween, type News } from './news';
import type { Voice } from './useVoice';

const URGENT: News['type'][] = ['timeUp', 'rackBack', 'wordBack'];
const OCTAVE = 12;

/** Announces what happens at the table from now on, and returns the latest of it. */
export function useNews(view: View, voice: Voice): News[] {
  const shown = useRef(view);
  const [latest, setLatest] = useState<News[]>([]);
  useLayoutEffect(() => {
    const news = newsBetween(shown.current, view);
    shown.current = view;
    if (!news.length) return;
    const types = news.map(({ type }) => type);
    if (types.includes('rack')) playSound(NEW_RACK);
    if (types.includes('timeUp')) playSound(THIRTY_SECONDS, -OCTAVE);
    const isUrgent = types.some((type) => URGENT.includes(type));
    voice.say(news.flatMap(sentencesFor), isUrgent);
    setLatest(news);
  }, [view]);
  return latest;
}
