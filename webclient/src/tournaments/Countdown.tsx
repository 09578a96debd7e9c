import { timeLeft } from '../i18n/format';
import { useRenderEvery } from '../ui/useRenderEvery';
import type { LiveTournament } from './live';

interface CountdownProps {
  live: LiveTournament;
  until: number;
  /** The words around the time that is left. */
  say: (left: string) => string;
}

/** A screen reader does not read it out as it ticks. */
export function Countdown({ live, until, say }: CountdownProps) {
  useRenderEvery(500);
  return <span role="timer">{say(timeLeft(until - live.now()))}</span>;
}
