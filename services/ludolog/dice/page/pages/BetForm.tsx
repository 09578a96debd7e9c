import { useEffect, useRef, useState } from 'preact/hooks';
import type { GameAnswer } from '@webclient/api/types';
import { readBet, wholeNumber, type Mistake } from '../entry';
import { chances, changes, highestCall, OUTCOMES, type Bet, type Run } from '../run';
import { text } from '../text';
import { signed } from './Felt';

interface BetFormProps {
  game: GameAnswer<Run>;
  busy: boolean;
  onAccept: (bet: Bet) => void;
  onRoll: (bet: Bet) => void;
}

function Odds({ run, bet }: { run: Run; bet: Bet }) {
  const called = bet.number >= 2 && bet.number <= highestCall(run.table);
  const staked = called && bet.stake > 0 && bet.stake <= run.score;
  return (
    <dl class="dice-odds">
      {(['win', 'exact', 'loss'] as const).map((outcome) => (
        <div key={outcome}>
          <dt>{text().sums[outcome]}</dt>
          <dd>{called ? `${chances(bet.number)[outcome]}/${OUTCOMES}` : '–'}</dd>
          <dd class={outcome === 'loss' ? 'strong bad' : 'strong good'}>
            {staked && chances(bet.number)[outcome] ? signed(changes(run, bet)[outcome]) : '–'}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function BetForm({ game: { view: run, version }, busy, onAccept, onRoll }: BetFormProps) {
  const { bet } = run;
  const [typed, setTyped] = useState({
    number: `${bet?.number ?? ''}`,
    stake: `${bet?.stake ?? ''}`,
  });
  const [mistake, setMistake] = useState<Mistake | null>(null);
  const nextButton = useRef<HTMLButtonElement>(null);
  const shown = { number: wholeNumber(typed.number), stake: wholeNumber(typed.stake) };
  const mayRoll = bet?.number === shown.number && bet.stake === shown.stake;

  // The focus follows the turn, so that Enter alone repeats a bet.
  useEffect(() => {
    if (version > 1) nextButton.current?.focus({ preventScroll: true });
  }, [version]);

  function accept(event: SubmitEvent): void {
    event.preventDefault();
    const read = readBet(run, typed);
    setMistake('reason' in read ? read : null);
    if (!('reason' in read)) onAccept(read);
  }

  const field = (name: keyof Bet, range: string) => (
    <label class="field">
      <span>
        {text().fields[name]} ({range})
      </span>
      <input
        inputMode="numeric"
        autocomplete="off"
        value={typed[name]}
        aria-invalid={mistake?.field === name}
        onInput={({ currentTarget: { value } }) => setTyped((old) => ({ ...old, [name]: value }))}
      />
    </label>
  );

  return (
    <form class="card dice-bet" onSubmit={accept}>
      {field('number', `2–${highestCall(run.table)}`)}
      {field('stake', `1–${run.score}`)}
      <Odds run={run} bet={shown} />
      <button
        ref={mayRoll ? undefined : nextButton}
        class={mayRoll ? 'button large' : 'button large primary'}
        aria-busy={busy}
      >
        {text().accept}
      </button>
      <button
        ref={mayRoll ? nextButton : undefined}
        type="button"
        class={mayRoll ? 'button large primary' : 'button large'}
        disabled={!mayRoll}
        aria-busy={busy}
        onClick={() => onRoll(shown)}
      >
        {text().roll}
      </button>
      {mistake && (
        <p class="problem" role="alert">
          <b>{text().checkEntry}.</b>{' '}
          {text().labelled(text().fields[mistake.field], text().mistake(mistake))}
        </p>
      )}
      <p class="aside" role="status">
        {bet ? text()[mayRoll ? 'standing' : 'edited'](bet.stake, bet.number) : text().noBet}
      </p>
    </form>
  );
}
