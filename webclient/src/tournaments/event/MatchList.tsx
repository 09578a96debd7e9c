import { Select } from '../../ui/choices';
import { Empty } from '../../ui/states';
import type { Match } from '../api';
import { text } from '../text/text';
import { linkWith, numberAsked, useShowing } from './context';
import { MatchBox } from './MatchBox';
import { pageOf } from './paging';

const ON_A_PAGE = 12;

interface MatchListProps {
  stage: number;
  matches: Match[];
  focus: Match | undefined;
}

/** One round at a time. An arena and a contest have no rounds, and list the latest first. */
export function MatchList({ stage, matches, focus }: MatchListProps) {
  const { bulletin, sought } = useShowing();
  const { format } = bulletin.terms.stages[stage - 1];
  const hasRounds = format !== 'arena' && format !== 'contest';
  const rounds = [...new Set(matches.map(({ round }) => round))].sort((a, b) => a - b);
  const last = rounds.at(-1) ?? 1;
  const present = Math.min(
    last,
    ...matches.filter((it) => it.status !== 'over').map((it) => it.round),
  );
  const round = numberAsked('round', 1, last) ?? (sought !== null && focus ? focus.round : present);
  const listed = hasRounds
    ? matches.filter((match) => match.round === round)
    : matches
        .filter(({ players }) => sought === null || players.includes(sought))
        .reverse()
        .sort((a, b) => +(a.status === 'over') - +(b.status === 'over'));
  const index = hasRounds && focus ? listed.indexOf(focus) : 0;
  const { shown, pager } = pageOf(listed, 'matches', index, ON_A_PAGE);
  const title = text().listOf[format === 'heats' || format === 'contest' ? format : 'matches'];
  function labelOf({ round, slot }: Match): string {
    if (format === 'contest') return text().rounds.attempt(round);
    return format === 'heats' ? text().heat(slot) : hasRounds ? text().match(slot) : '';
  }
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      {hasRounds && rounds.length > 1 && (
        <Select
          label={text().roundLabel}
          options={rounds}
          describe={text().rounds.numbered}
          value={round}
          onChange={(round) => location.replace(linkWith({ round, matches: undefined }))}
        />
      )}
      {!shown.length && <Empty>{text().nothingPlayed}</Empty>}
      <ol class="match-list">
        {shown.map((match) => (
          <li key={match.id}>
            <MatchBox
              match={match}
              label={labelOf(match)}
              isSought={format === 'heats' && sought !== null && match === focus}
            />
          </li>
        ))}
      </ol>
      {pager}
    </section>
  );
}
