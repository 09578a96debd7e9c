import { kindOf } from '../../api/ids';
import { boardName, type Games } from '../../games/registry';
import type { Links } from '../../moments/links';
import { useNames } from '../../shell/names';
import type { Finding, Report } from '../report';
import { text } from '../text';
import { StepLinks } from './StepLinks';

const MOST_SHOWN = 30;
const LONGEST_VALUE = 300;
const QUOTED_ID = /(?<=")[a-z2-7]{16}(?=")/g;

const idsIn = ({ player, expected, found }: Finding): string[] => [
  ...(player ? [player] : []),
  ...(`${expected} ${found}`.match(QUOTED_ID) ?? []),
];

/** What is wrong, in whose name, and the one value that differs. */
export function Cause({ finding, games }: { finding: Finding; games: Games }) {
  const { game, what, player, field, expected, found } = finding;
  const nameOf = useNames(idsIn(finding));
  const own = games[kindOf(game ?? '')]?.words().findings;
  const sentences: Record<string, string> = { ...own, ...text().findings };
  const shown = (value: string) =>
    (value.length > LONGEST_VALUE ? `${value.slice(0, LONGEST_VALUE)}…` : value).replace(
      QUOTED_ID,
      nameOf,
    );
  return (
    <>
      <p>
        {player && (
          <>
            <bdi class="strong">{nameOf(player)}</bdi> ·{' '}
          </>
        )}
        {sentences[what] ?? what}
      </p>
      {field && <code>{text().field(field)}</code>}
      {expected && <code>{text().expected(shown(expected))}</code>}
      {found && <code>{text().found(shown(found))}</code>}
    </>
  );
}

interface FindingsProps {
  report: Report;
  games: Games;
  links: Links;
  /** The game whose problems come first. */
  first?: string;
}

export function Findings({ report, games, links, first }: FindingsProps) {
  const rank = ({ game }: Finding) => Number(!!first && game !== first);
  const findings = report.findings.toSorted((one, other) => rank(one) - rank(other));

  function place({ game, record, step, board, witness }: Finding) {
    if (!game) return <b>{board ? text().board(boardName(games, board)) : witness}</b>;
    const isFiled = report.games.some(({ id }) => id === game);
    if (isFiled && step) return <StepLinks {...{ game, step, links }} />;
    return (
      <a class="strong" href={isFiled ? links.audit(game, step, record) : undefined}>
        {game}
        {record !== undefined && ` · ${text().record(record)}`}
      </a>
    );
  }

  return (
    <ul class="findings">
      {findings.slice(0, MOST_SHOWN).map((finding) => (
        <li>
          {place(finding)}
          <Cause {...{ finding, games }} />
        </li>
      ))}
      {findings.length > MOST_SHOWN && <li>{text().more(findings.length - MOST_SHOWN)}</li>}
    </ul>
  );
}
