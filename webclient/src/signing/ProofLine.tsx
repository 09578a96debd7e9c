import { useEffect, useMemo, useState } from 'preact/hooks';
import { explain, t } from '../i18n/shell';
import { to } from '../shell/router';
import { you } from '../shell/session';
import { useAnswer } from '../ui/Await';
import { Icon } from '../ui/Icon';
import { evidenceOf } from './journal';
import { SaveEvidence } from './SaveEvidence';
import './signing.css';
import { text } from './text';
import type { Alarm, Proven, Verdict } from './verdict';

function sentence({ own, others, unsignedOthers }: Proven, usesSeed: boolean): string {
  const words = text().proven;
  const rest = unsignedOthers ? words.unsignedOthers(unsignedOthers, own ? others : 0) : '';
  if (!own) return rest ? `${words.sound} ${rest}` : others ? words.allSigned : words.sound;
  const { moves, isSigned, isExact, otherDevice, contributed } = own;
  let holds = isExact ? words.exactButUnsigned : words.unsigned;
  if (isSigned) holds = isExact ? words.exact : otherDevice ? words.otherDevice : words.signed;
  const start = moves ? holds(moves) : words.noMoves;
  return `${start}${contributed && usesSeed ? words.contributed : ''}. ${rest}`.trim();
}

function Warning({ gameId, what, step }: Alarm & { gameId: string }) {
  const player = you.value?.player_id;
  return (
    <div class="problem stack proof-alarm" role="alert">
      <p>
        <b>{text().contradicted}</b> {text().contradictions[what]}
      </p>
      <div class="cluster">
        {player && <SaveEvidence player={player} />}
        <a href={step ? to.moment(gameId, step) : to.records(gameId)}>{text().seeLog}</a>
      </div>
    </div>
  );
}

interface Props {
  gameId: string;
  usesSeed: boolean;
}

function Outcome({ gameId, usesSeed, verdict }: Props & { verdict: Verdict }) {
  if (verdict.is === 'contradicted') return <Warning gameId={gameId} {...verdict} />;
  if (verdict.is !== 'sound') return <p class="proof-line">{text()[verdict.is]}</p>;
  const isWhole = verdict.own?.isSigned ?? !verdict.unsignedOthers;
  return (
    <p class={isWhole ? 'proof-line proven' : 'proof-line'}>
      {isWhole && <Icon name="shield" />}
      <span>{sentence(verdict, usesSeed)}</span>
    </p>
  );
}

/** What the log of a game that has ended proves. Only its players fetch that log unasked. */
export function ProofLine({ gameId, usesSeed }: Props) {
  const player = you.value?.player_id ?? '';
  const [asked, setAsked] = useState(false);
  // The next match must not share its frames with this check, which is then made later.
  const stop = useMemo(() => new AbortController(), [gameId]);
  useEffect(() => () => stop.abort(), [stop]);
  const { got, error, retry } = useAnswer(async () => {
    if (!asked && !(await evidenceOf(player, gameId))) return null;
    return (await import('./verdict')).checkGame(player, gameId, stop.signal);
  }, [gameId, player, asked]);

  const offer = (words: string, action: string, onClick: () => void) => (
    <p class="proof-line">
      <span>
        {words}{' '}
        <button class="proof-action" onClick={onClick}>
          {action}
        </button>
      </span>
    </p>
  );
  let line = <p class="proof-line">{text().checking}</p>;
  if (got?.value) line = <Outcome {...{ gameId, usesSeed }} verdict={got.value} />;
  else if (got) line = offer(text().notPlayedHere, text().checkLog, () => setAsked(true));
  else if (error) line = offer(`${text().notChecked} ${explain(error)}`, t().tryAgain, retry);
  return <div aria-live="polite">{line}</div>;
}
