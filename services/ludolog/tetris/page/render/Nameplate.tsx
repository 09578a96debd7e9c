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
  children: ComponentChildren;
}

export function Nameplate({ name, yours, team, won, firstTo, children }: NameplateProps) {
  return (
    <p class={yours ? 'nameplate yours' : 'nameplate'}>
      <TeamMark team={team} />
      <bdi>{name}</bdi>
      {firstTo > 1 && (
        <span class="pips" role="img" aria-label={text().roundsWon(won, firstTo)}>
          {Array.from({ length: firstTo }, (_, round) => (
            <i class={round < won ? 'won' : undefined} />
          ))}
        </span>
      )}
      {children}
    </p>
  );
}
