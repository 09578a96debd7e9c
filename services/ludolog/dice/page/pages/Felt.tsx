/** A run as anyone sees it: playing, in a replay, or in an audit. */

import { Empty } from '@webclient/ui/states';
import { GOAL, type Dice, type Run } from '../run';
import { text } from '../text';
import { Die, Face } from './Die';

export const signed = (change: number): string => (change < 0 ? `−${-change}` : `+${change}`);

/** `tumbling` holds the dice of a roll whose result is not to be told before they land. */
export function Felt({ run, tumbling }: { run: Run; tumbling?: Dice | null }) {
  const { score, rolls, wins, losses } = run;
  const dice = tumbling ?? run.dice;
  const throws = rolls + Number(Boolean(tumbling));
  const last = tumbling ? undefined : run.history.at(-1);
  const stats = { rolls, wins, losses, ratio: text().ratio(wins, losses) };
  return (
    <section class="felt night dice-table">
      <div class="dice-score">
        <span>{text().stats.score}</span>
        <b data-stat="score">{score}</b>
        <i style={{ '--share': score / GOAL }} />
        <span>{GOAL}</span>
      </div>
      <div class="dice-pair">
        <Die face={dice?.[0]} throws={throws} />
        <Die face={dice?.[1]} throws={-throws} />
      </div>
      <p class="dice-outcome" role="status">
        {last && (
          <>
            {text().sum} {last.dice[0] + last.dice[1]} ·{' '}
            <span class={last.outcome === 'loss' ? 'bad' : 'good'}>
              {text().outcomes[last.outcome]} {signed(last.change)}
            </span>
          </>
        )}
      </p>
      <dl class="dice-stats">
        {(['rolls', 'wins', 'losses', 'ratio'] as const).map((name) => (
          <div key={name}>
            <dt>{text().stats[name]}</dt>
            <dd data-stat={name}>{stats[name]}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function History({ run: { history } }: { run: Run }) {
  if (!history.length) return <Empty>{text().noRolls}</Empty>;
  return (
    <div class="dice-history" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>{text().fields.number}</th>
            <th>{text().fields.stake}</th>
            <th>{text().title}</th>
            <th class="figure">{text().result}</th>
            <th class="figure">{text().stats.score}</th>
          </tr>
        </thead>
        <tbody>
          {history.toReversed().map(({ number, stake, dice, outcome, change, score }) => (
            <tr>
              <td>{number}</td>
              <td>{stake}</td>
              <td class="dice-thrown">
                <Face face={dice[0]} /> <Face face={dice[1]} />
              </td>
              <td class={outcome === 'loss' ? 'figure bad' : 'figure good'}>{signed(change)}</td>
              <td class="figure strong">{score}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
