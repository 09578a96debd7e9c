import type { ComponentChildren } from 'preact';
import { text } from '../text/text';
import { TeamMark } from './Team';

interface NameplateProps {
  name: string;
  yours: boolean;
  team: number | null;
  /** Rounds won, and how many win the match. */
  won: number;
  firstTo: number;
  winBy: number;
  children: ComponentChildren;
}

const MOST_PIPS = 5;

export function Nameplate({ name, yours, team, won, firstTo, winBy, children }: NameplateProps) {
  const pips = firstTo <= MOST_PIPS && winBy === 1 ? firstTo : 0;
  return (
    <p class={yours ? 'nameplate yours' : 'nameplate'}>
      <TeamMark team={team} />
      <bdi>{name}</bdi>
      {firstTo > 1 && (
        <span class="pips" role="img" aria-label={text().roundsWon(won, firstTo)}>
          {!pips && <b>{`${won}/${firstTo}`}</b>}
          {Array.from({ length: pips }, (_, round) => (
            <i class={round < won ? 'won' : undefined} />
          ))}
        </span>
      )}
      {children}
    </p>
  );
}
