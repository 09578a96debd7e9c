import { useLayoutEffect, useRef } from 'preact/hooks';
import { Select } from '../../ui/choices';
import type { Match } from '../api';
import { text } from '../text/text';
import { matchCode, roundName } from '../text/wording';
import { linkWith, numberAsked, useShowing } from './context';
import { MatchBox } from './MatchBox';
import { columnsOf, sectionsOf, type Section } from './sections';

/** So much of the round before stays in sight, as a hint that there is one. */
const GLIMPSE_PX = 36;

interface TreeProps {
  /** In the address, for the number of the section. */
  name: string;
  title: string;
  /** Whether the title is needed to tell it from another tree. */
  isTitled: boolean;
  columns: Section;
  /** The latest match of the entrant who is looked for, in whichever tree. */
  focus: Match | undefined;
}

const holds = (section: Section, match: Match | undefined): boolean =>
  section.some((column) => column.some(({ id }) => id === match?.id));

function Tree({ name, title, isTitled, columns, focus }: TreeProps) {
  const { bulletin, me, sought } = useShowing();
  const [followed, isSought] = [sought ?? me, sought !== null];
  const scroller = useRef<HTMLDivElement>(null);
  const sections = sectionsOf(columns);
  const inPlay = (match: Match) => match.status === 'open' || match.status === 'paired';
  const matches = columns.flat();
  const isTheirs = ({ players }: Match) => followed !== null && players.includes(followed);
  const target =
    matches.filter(isTheirs).at(-1) ??
    matches.find(inPlay) ??
    matches.find(({ status }) => status !== 'over') ??
    matches.at(-1);
  const usual = sections.map((section) => holds(section, target)).lastIndexOf(true);
  // The page does not turn under the reader's eyes as results come in.
  const opened = useRef(usual);
  const index = numberAsked(name, 0, sections.length - 1) ?? (isSought ? usual : opened.current);
  const section = sections.at(index);

  useLayoutEffect(() => {
    const tree = scroller.current;
    const round = tree?.children.item(section?.findIndex((it) => holds([it], target)) ?? 0);
    const [left, width] =
      round instanceof HTMLElement ? [round.offsetLeft, round.offsetWidth] : [0, 0];
    tree?.scrollTo({ left: left + width > tree.clientWidth ? left - GLIMPSE_PX : 0 });
  }, [index]);

  if (!section) return null;
  function describe(index: number): string {
    const [first, last] = [sections[index][0], sections[index].at(-1) ?? []];
    const rounds = `${roundName(bulletin, first[0])} → ${roundName(bulletin, last[0])}`;
    return `${matchCode(first[0])} – ${matchCode(first[first.length - 1])} · ${rounds}`;
  }
  return (
    <section class="card stack">
      {isTitled && <h2>{title}</h2>}
      {sections.length > 1 && (
        <Select
          label={text().section}
          options={[...sections.keys()]}
          describe={describe}
          value={index}
          onChange={(index) => location.replace(linkWith({ [name]: index }))}
        />
      )}
      <div ref={scroller} class="bracket-tree" role="group" aria-label={title} tabIndex={0}>
        {section.map((column, at) => (
          <div
            key={column[0].id}
            class="bracket-round"
            data-joins={(section[at - 1]?.length ?? 0) / column.length}
          >
            <h3>{roundName(bulletin, column[0])}</h3>
            <ol>
              {column.map((match) => (
                <li key={match.id}>
                  <MatchBox
                    match={match}
                    label={matchCode(match)}
                    isSought={isSought && match === focus}
                  />
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
    </section>
  );
}

export function Bracket({ matches, focus }: { matches: Match[]; focus: Match | undefined }) {
  const [lower, third] = [columnsOf(matches, ['lower']), columnsOf(matches, ['third'])];
  const shared = { focus, isTitled: lower.length > 0 };
  return (
    <>
      <Tree
        name="upper"
        title={lower.length ? text().upperBracket : text().bracket}
        columns={columnsOf(matches, ['upper', 'final'])}
        {...shared}
      />
      {lower.length > 0 && (
        <Tree name="lower" title={text().lowerBracket} columns={lower} {...shared} />
      )}
      {third.length > 0 && (
        <Tree name="third" title={text().rounds.third} columns={third} {...shared} />
      )}
    </>
  );
}
