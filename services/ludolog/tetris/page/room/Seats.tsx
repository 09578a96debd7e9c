import { hostOf, isHosting } from '@webclient/room/room';
import { SeatLine } from '@webclient/room/SeatLine';
import { roomText } from '@webclient/room/text';
import type { Match } from '../match/match';
import type { Command } from '../match/wire';
import { TeamMark, teamLetter, teamName } from '../render/Team';
import { text } from '../text/text';
import { HandicapButton } from './HandicapButton';

/** In a room with more seats than this, lines are tighter and like bots share one. */
const MOST_SPACIOUS = 8;

interface SeatsProps {
  match: Match;
  names: string[];
  ownSeat: number | null;
  send?: (command: Command) => void;
  onRemovePlayer?: (player: string, name: string) => void;
}

/** The seats of each line: one's own, the other people's, then the bots'. */
function linesOf({ seats, capacity }: Match, team: number | null, own: number | null): number[][] {
  const lines = new Map<string | number, number[]>();
  const rank = (seat: number) => (seat === own ? 0 : seats[seat].player ? 1 : 2);
  const members = [...seats.keys()].filter((seat) => seats[seat].team === team);
  for (const seat of members.sort((a, b) => rank(a) - rank(b))) {
    const kind = (capacity > MOST_SPACIOUS && seats[seat].strength) || seat;
    lines.set(kind, [seat, ...(lines.get(kind) ?? [])]);
  }
  return [...lines.values()];
}

function Line({ line, ...props }: SeatsProps & { line: number[] }) {
  const { match, names, ownSeat, send, onRemovePlayer } = props;
  const [seat] = line;
  const { player, strength, team, occupant, handicap } = match.seats[seat];
  const name = strength && match.capacity > MOST_SPACIOUS ? text().botNames[strength] : names[seat];
  const sitter = match.sitter(seat);
  const hosting = send && isHosting(match);
  const takesHandicap = match.mode === 'versus' && match.rules > 2 && line.length === 1;
  const remove = () =>
    player ? onRemovePlayer?.(player, name) : send?.({ type: 'remove_bot', ...sitter });
  return (
    <SeatLine
      {...{ seat, name }}
      room={match}
      yours={seat === ownSeat}
      host={player !== null && player === hostOf(match)}
      note={text().handicap(handicap.attack, handicap.rows)}
      count={line.length}
      onRemove={hosting && seat !== ownSeat ? remove : undefined}
    >
      {hosting && takesHandicap && occupant !== null && (
        <HandicapButton
          {...{ name, handicap }}
          onSet={(handicap) => send({ type: 'set_handicap', occupant, handicap })}
        />
      )}
      {hosting && team !== null && (
        <select
          aria-label={text().teamOf(name)}
          value={team}
          onChange={({ currentTarget }) => {
            send({ type: 'set_team', ...sitter, team: Number(currentTarget.value) });
            // This line may go on standing for the bots that stay.
            currentTarget.value = String(team);
          }}
        >
          {Array.from({ length: match.teams }, (_, option) => (
            <option value={option}>{teamLetter(option)}</option>
          ))}
        </select>
      )}
    </SeatLine>
  );
}

export function Seats(props: SeatsProps) {
  const { match, ownSeat, send } = props;
  const { seats, teams, capacity } = match;
  const list = (team: number | null) => (
    <ul
      class={capacity > MOST_SPACIOUS ? 'seats tight-lines' : 'seats'}
      aria-label={team === null ? roomText().seats : teamName(team)}
    >
      {linesOf(match, team, ownSeat).map((line) => (
        <Line
          key={seats[line[0]].player ?? JSON.stringify(match.sitter(line[line.length - 1]))}
          line={line}
          {...props}
        />
      ))}
    </ul>
  );
  if (!teams) return list(null);
  return Array.from({ length: teams }, (_, team) => (
    <div key={team}>
      <div class="team-head">
        <TeamMark team={team} />
        <h2>
          {teamName(team)}{' '}
          <span class="aside">· {seats.filter((seat) => seat.team === team).length}</span>
        </h2>
        {send && ownSeat !== null && seats[ownSeat].team !== team && (
          <button
            class="button"
            onClick={() => send({ type: 'set_team', ...match.sitter(ownSeat), team })}
          >
            {text().joinTeam(teamLetter(team))}
          </button>
        )}
      </div>
      {list(team)}
    </div>
  ));
}
