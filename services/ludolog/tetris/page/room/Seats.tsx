import { t } from '@webclient/i18n/shell';
import { Icon, IconButton } from '@webclient/ui/Icon';
import type { Match } from '../match/match';
import type { Command } from '../match/wire';
import { TeamMark, teamLetter, teamName } from '../render/Team';
import { text } from '../text/text';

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
  const { player, strength, ready, team } = match.seats[seat];
  const name = strength && match.capacity > MOST_SPACIOUS ? text().botNames[strength] : names[seat];
  const sitter = match.sitter(seat);
  const hosting = send && ownSeat !== null && ownSeat === match.host;
  return (
    <li class={seat === ownSeat ? 'yours' : undefined}>
      <Icon name={player ? 'person' : 'robot'} />
      <div>
        <bdi class="strong">{name}</bdi>
        {line.length > 1 && <b>×{line.length}</b>}
        {seat === ownSeat && <span class="badge">{t().you}</span>}
        {seat === match.host && <span class="badge">{text().host}</span>}
      </div>
      {player && !match.arranged && (
        <span class={ready ? 'readiness ready' : 'readiness'}>
          <Icon name={ready ? 'check' : 'waiting'} />
          <span>{ready ? text().ready : text().notReady}</span>
        </span>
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
      {hosting && seat !== ownSeat && (
        <IconButton
          icon="close"
          label={text().remove(name)}
          onClick={() =>
            player ? onRemovePlayer?.(player, name) : send({ type: 'remove_bot', ...sitter })
          }
        />
      )}
    </li>
  );
}

export function Seats(props: SeatsProps) {
  const { match, ownSeat, send } = props;
  const { seats, teams, capacity } = match;
  const list = (team: number | null) => (
    <ul
      class={capacity > MOST_SPACIOUS ? 'seats tight-lines' : 'seats'}
      aria-label={team === null ? text().seats : teamName(team)}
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
