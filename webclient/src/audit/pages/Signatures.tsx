/** What is signed in a game, who is unsigned, and who contributed to its seed. */

import { t } from '../../i18n/shell';
import type { Links } from '../../moments/links';
import { useNames } from '../../shell/names';
import type { Coverage, FiledGame, Report } from '../report';
import { text } from '../text';
import { StepLinks } from './StepLinks';

const MOST_NAMED = 6;

const isSigned = ({ commands, signedCommands }: Coverage) => signedCommands === commands;

function useSigners({ coverage, mixesSeed }: FiledGame) {
  const players = [...(coverage ?? [])];
  const nameOf = useNames(players.map(([id]) => id));
  /** Empty if there is nobody of that sort. */
  function named(isOfSort: (coverage: Coverage) => boolean | number): string {
    const names = players.filter(([, each]) => isOfSort(each)).map(([id]) => nameOf(id));
    const more = names.length > MOST_NAMED ? [t().more(names.length - MOST_NAMED)] : [];
    return [...names.slice(0, MOST_NAMED), ...more].join(', ');
  }
  const contributors = mixesSeed ? named((each) => each.contributed) : '';
  return { players, nameOf, named, contributors };
}

export function GameBadges({ game, report }: { game: FiledGame; report: Report }) {
  const isFaulty = report.findings.some((finding) => finding.game === game.id);
  return (
    <>
      {game.ruling && <span class="badge">{t().rulings[game.ruling]}</span>}{' '}
      {isFaulty && <span class="badge bad">{text().faulty}</span>}
    </>
  );
}

export function SignaturesInBrief({ game }: { game: FiledGame }) {
  const { named, contributors } = useSigners(game);
  const { brief } = text();
  const sorts = [
    [brief.signed, named((each) => each.commands && isSigned(each))],
    [brief.partly, named((each) => each.signedCommands && !isSigned(each))],
    [brief.unsigned, named((each) => each.commands && !each.signedCommands)],
    [brief.seed, contributors],
  ] as const;
  return (
    <p class="aside">{sorts.flatMap(([say, names]) => (names ? say(names) : [])).join(' ')}</p>
  );
}

function covered(coverage: Coverage): string {
  const { commands, signedCommands, inputs, signedInputs } = coverage;
  if (!commands) return text().sentNothing;
  if (!signedCommands) return text().unsigned(commands);
  const keyEvents = inputs ? ` ${text().keyEvents(signedInputs, inputs)}` : '';
  return text().signed(signedCommands, commands) + keyEvents;
}

export function Signatures({ game, links }: { game: FiledGame; links: Links }) {
  const { players, nameOf, contributors } = useSigners(game);
  const noSeed = game.mixesSeed ? text().noContribution : text().takesNoContribution;
  return (
    <section class="card stack" aria-label={text().signatures}>
      <h2>{text().signatures}</h2>
      <ul class="signers">
        {players.map(([id, coverage]) => (
          <li key={id}>
            <bdi class="strong">{nameOf(id)}</bdi> {covered(coverage)}
            {coverage.signedCommands > 0 && coverage.firstUnsigned && (
              <p class="aside">
                {text().firstUnsigned}{' '}
                <StepLinks game={game.id} step={coverage.firstUnsigned} links={links} />
              </p>
            )}
          </li>
        ))}
      </ul>
      {game.coverage ? (
        <p>{contributors ? text().brief.seed(contributors) : noSeed}</p>
      ) : (
        <p>{text().noCoverage}</p>
      )}
    </section>
  );
}
