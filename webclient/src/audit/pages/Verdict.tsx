import { kindOf, type Games } from '../../games/registry';
import { Icon } from '../../ui/Icon';
import type { Finding, Report } from '../report';
import { text } from '../text';
import { isTournament } from '../tournaments';

const MOST_SHOWN = 30;

interface VerdictProps {
  report: Report;
  games: Games;
  /** The address of a record, if the file's games can be opened. */
  link: (game: string, record?: number) => string;
}

export function Verdict({ report, games, link }: VerdictProps) {
  const { findings, signer, unended, unchecked } = report;

  function describe({ game, record, what, expected, found }: Finding) {
    const own = games[kindOf(game ?? '')]?.words().findings;
    const sentences: Record<string, string> = { ...own, ...text().findings };
    const openable = game && report.games.some(({ id }) => id === game);
    return (
      <li>
        {game && (
          <a class="strong" href={openable ? link(game, record) : undefined}>
            {game}
            {record !== undefined && ` · ${text().record(record)}`}
          </a>
        )}
        <p>{sentences[what] ?? what}</p>
        {expected && <code>{`${text().expected}: ${expected}`}</code>}
        {found && <code>{`${text().found}: ${found}`}</code>}
      </li>
    );
  }

  const kinds = new Set(report.games.map(({ id }) => kindOf(id)));
  const ownLimits = [...kinds].flatMap((kind) => games[kind]?.words().checkLimits ?? []);
  const tournaments = report.games.filter(({ id }) => isTournament(id)).length;
  const checked = report.games.length - tournaments - unchecked.length;
  const onlyRecords = report.games.length > 0 && !checked;
  const sound = onlyRecords ? text().soundRecords : text().sound(checked);
  const notes = [
    signer && text().signers[signer],
    !findings.length && (report.whole ? text().whole : text().part),
    report.extendsReceipt && text().extendsReceipt,
    unended.length > 0 && text().unended(unended.length),
    report.restorations > 0 && text().restored(report.restorations),
    report.struck.size > 0 && text().struck(report.struck.size),
    unchecked.length > 0 && text().unchecked(unchecked.length),
  ];
  return (
    <div class="stack">
      <p class={findings.length ? 'judgement bad' : 'judgement good'} role="status">
        <Icon name={findings.length ? 'close' : 'check'} />
        {findings.length ? text().unsound(findings.length) : sound}
      </p>
      {findings.length > 0 && (
        <ul class="findings">
          {findings.slice(0, MOST_SHOWN).map(describe)}
          {findings.length > MOST_SHOWN && <li>{text().more(findings.length - MOST_SHOWN)}</li>}
        </ul>
      )}
      {tournaments > 0 && <p class="strong">{text().tournaments(tournaments)}</p>}
      <p>{notes.filter(Boolean).join(' ')}</p>
      <p class="aside">{[...(onlyRecords ? [] : [text().limits]), ...ownLimits].join(' ')}</p>
    </div>
  );
}
