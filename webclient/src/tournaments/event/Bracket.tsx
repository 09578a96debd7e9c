import { useLayoutEffect, useRef } from 'preact/hooks';
import { Select } from '../../ui/choices';
import type { Match } from '../api';
import { text } from '../text/text';
import { matchCode, roundName } from '../text/wording';
import { linkWith, numberAsked, useShowing } from './context';
import { MatchBox } from './MatchBox';
import { columnsOf, sectionsOf, type Section } from './sections';

interface TreeProps {
  /** In the address, for the number of the section. */
  name: string;
  title: string;
  /** Whether the title is needed to tell it from another tree. */
  isTitled: boolean;
  columns: Section;
  /** The match that the visitor most likely wants to see. */
  focus: Match | undefined;
  isSought: boolean;
}

const holds = (section: Section, match: Match | undefined): boolean =>
  section.some((column) => column.some(({ id }) => id === match?.id));

function Tree({ name, title, isTitled, columns, focus, isSought }: TreeProps) {
  const { bulletin } = useShowing();
  const scroller = useRef<HTMLDivElement>(null);
  const sections = sectionsOf(columns);
  const inPlay = (match: Match) => match.status === 'open' || match.status === 'paired';
  const target = holds(columns, focus)
    ? focus
    : (columns.flat().find(inPlay) ?? columns.at(-1)?.[0]);
  const usual = sections.map((section) => holds(section, target)).lastIndexOf(true);
  // The page does not turn under the reader's eyes as results come in.
  const opened = useRef(usual);
  const index = numberAsked(name, 0, sections.length - 1) ?? (isSought ? usual : opened.current);
  const section = sections.at(index);

  useLayoutEffect(() => {
    const round = scroller.current?.children.item(
      section?.findIndex((column) => holds([column], target)) ?? 0,
    ) as HTMLElement | null;
    // On a phone the round before it stays half in sight.
    scroller.current?.scrollTo({ left: round ? round.offsetLeft - round.offsetWidth / 2 : 0 });
  }, [index]);

  if (!section) return null;
  function describe(index: number): string {
    const [first, last] = [sections[index][0], sections[index].at(-1) ?? []];
    const rounds = `${roundName(bulletin, first[0])} → ${roundName(bulletin, last[0])}`;
    return `${rounds} (${matchCode(first[0])} – ${matchCode(first[first.length - 1])})`;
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
  const isSought = useShowing().sought !== null;
  const [lower, third] = [columnsOf(matches, ['lower']), columnsOf(matches, ['third'])];
  const shared = { focus, isSought, isTitled: lower.length > 0 };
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
