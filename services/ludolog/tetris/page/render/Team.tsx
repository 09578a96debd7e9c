import { text } from '../text/text';

export const TEAM_COLOURS = ['#5ee0f7', '#ffa235', '#d590ff', '#5fe39a'];

export const teamLetter = (team: number): string => 'ABCD'[team];

export const teamName = (team: number): string => text().team(teamLetter(team));

export function TeamMark({ team }: { team: number | null }) {
  if (team === null) return null;
  return (
    <span
      class="team-mark"
      role="img"
      aria-label={teamName(team)}
      style={{ background: TEAM_COLOURS[team] }}
    >
      {teamLetter(team)}
    </span>
  );
}
