import { kindOf } from '../../api/ids';
import { boardName, type Games } from '../../games/registry';
import { dateTime } from '../../i18n/format';
import type { Links } from '../../moments/links';
import { receipt } from '../../shell/receipt';
import { Icon } from '../../ui/Icon';
import { gamesChecked, judge } from '../judgement';
import type { Report } from '../report';
import { text } from '../text';
import { isTournament } from '../tournaments';
import { Boards } from './Boards';
import { Findings } from './Findings';

function Judgement({ report }: { report: Report }) {
  const verdict = judge(report, receipt.value.broken !== null);
  const checked = gamesChecked(report);
  const [tone, icon, words] =
    verdict === 'sound'
      ? (['good', 'check', text().sound(checked)] as const)
      : verdict === 'unsound'
        ? (['bad', 'close', text().unsound(report.findings.length)] as const)
        : (['undecided', 'minus', text().doubts[verdict]] as const);
  return (
    <>
      <p class={`judgement ${tone}`} role="status">
        <Icon name={icon} />
        {words}
      </p>
      {tone === 'undecided' && checked > 0 && <p>{text().sound(checked)}</p>}
    </>
  );
}

function whatIsShown(report: Report): string {
  const { signer, findings, unended, restorations, struck, boards } = report;
  const coverage = report.games.flatMap((game) => [...(game.coverage?.values() ?? [])]);
  const commands = coverage.reduce((sum, each) => sum + each.commands, 0);
  const signed = coverage.reduce((sum, each) => sum + each.signedCommands, 0);
  const notes = [
    signer && text().signers[signer],
    !findings.length && (report.whole ? text().whole : text().part),
    ...report.extended.map((whose) => text().extended[whose]),
    !findings.length && commands > 0 && text().signedInAll(signed, commands),
    boards.length > 0 && text().boardsEqual(boards.length),
    unended.length > 0 && text().unended(unended.length),
    restorations > 0 && text().restored(restorations),
    struck.size > 0 && text().struck(struck.size),
  ];
  return notes.filter(Boolean).join(' ');
}

function whatIsLeftOut(report: Report, games: Games): string[] {
  const { receipts, boards, defaults, idle, credits } = report.leftOut;
  const kinds = new Set(report.games.map(({ id }) => kindOf(id)));
  const words = text().leftOut;
  const notes = [
    report.unchecked.length > 0 && words.unchecked(report.unchecked.length),
    ...[...kinds].map((kind) => games[kind]?.words().checkLimits),
    report.games.some(({ id }) => isTournament(id)) && words.tournaments,
    boards.length > 0 && words.boards(boards.map((each) => boardName(games, each)).join(', ')),
    !report.whole && kinds.size > 0 && words.partBoards,
    ...receipts.map((whose) => words.receipts[whose]),
    credits > 0 && words.credits(credits),
    defaults > 0 && words.defaults(defaults),
    idle > 0 && words.idle(idle),
  ];
  return notes.filter((note) => typeof note === 'string');
}

function Cosigners({ report: { witnessed, otherCosigners } }: { report: Report }) {
  return (
    <>
      {witnessed && (
        <ul class="signers" aria-label={text().witnesses}>
          {witnessed.witnesses.map(({ key, name, seen }) => (
            <li key={key}>
              <b>{name}</b>{' '}
              {seen ? text().cosigned(seen.size, dateTime(seen.time)) : text().notCosigned}
            </li>
          ))}
        </ul>
      )}
      {otherCosigners.length > 0 && (
        <p class="aside">{text().otherCosigners(otherCosigners.join(', '))}</p>
      )}
    </>
  );
}

interface VerdictProps {
  report: Report;
  games: Games;
  links: Links;
  /** The game whose problems come first. */
  first?: string;
}

export function Verdict({ report, games, links, first }: VerdictProps) {
  const leftOut = whatIsLeftOut(report, games);
  return (
    <div class="stack verdict-of-file">
      <Judgement report={report} />
      {report.findings.length > 0 && <Findings {...{ report, games, links, first }} />}
      <p>{whatIsShown(report)}</p>
      <Cosigners report={report} />
      {leftOut.length > 0 && (
        <div class="left-out">
          <b>{text().leftOut.title}</b>
          <ul class="aside">
            {leftOut.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </div>
      )}
      <Boards boards={report.boards} games={games} />
    </div>
  );
}
