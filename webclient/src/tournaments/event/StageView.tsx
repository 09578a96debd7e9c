import { Select } from '../../ui/choices';
import { nextMatchOf } from '../prospect';
import { text } from '../text/text';
import { groupName, isElimination } from '../text/wording';
import { Bracket } from './Bracket';
import { linkWith, numberAsked, useShowing } from './context';
import { MatchList } from './MatchList';
import { Table } from './Table';

export function StageView({ stage }: { stage: number }) {
  const { bulletin, me, sought } = useShowing();
  const terms = bulletin.terms.stages[stage - 1];
  const matches = bulletin.matches.filter((match) => match.stage === stage);
  const followed = sought ?? me;
  const theirs = matches.filter(({ players }) => followed !== null && players.includes(followed));
  const next =
    followed === null ? undefined : nextMatchOf({ ...bulletin, matches: theirs }, followed);
  const focus = next ?? theirs.at(-1);
  if (isElimination(terms)) return <Bracket {...{ matches, focus }} />;

  const tables = bulletin.tables[stage - 1] ?? [];
  const theirGroup = tables.findIndex((rows) => rows.some((row) => row[0] === followed));
  const group = numberAsked('group', 1, tables.length) ?? Math.max(theirGroup, 0) + 1;
  const isGrouped = tables.length > 1;
  return (
    <>
      {isGrouped && (
        <Select
          label={text().groupLabel}
          options={tables.map((_, index) => index + 1)}
          describe={groupName}
          value={group}
          onChange={(group) =>
            location.replace(linkWith({ group, page: undefined, matches: undefined }))
          }
        />
      )}
      <div class={tables.length ? 'lobby' : undefined}>
        {tables.length > 0 && <Table stage={stage} rows={tables[group - 1]} />}
        <MatchList
          stage={stage}
          matches={isGrouped ? matches.filter(({ bracket }) => bracket === `g${group}`) : matches}
          focus={focus}
        />
      </div>
    </>
  );
}
