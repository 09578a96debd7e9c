import { Refusal } from '@webclient/api/http';
import { number, percentage } from '@webclient/i18n/format';
import { Await, useAnswer } from '@webclient/ui/Await';
import { Dialog } from '@webclient/ui/Dialog';
import type { ComponentChildren } from 'preact';
import { Word } from '../../board/Tile';
import { signed } from '../../text/figures';
import { text } from '../../text/text';
import { reasonsFor } from '../reasons';
import { rosterText } from '../roster/text/text';
import type { Placing } from '../roster/wire';
import { fetchScorebook } from '../scorebook';
import type { Mark, Scorebook } from '../wire';
import { nameOf } from './Ranking';
import { resultsText } from './text/text';
import type { Evening } from './useResults';

function Marks({ marks, turns }: { marks: Mark[]; turns: Scorebook['turns'] }) {
  const words = resultsText();
  return (
    <table class="dup-table dup-results-marks">
      <thead>
        <tr>
          <th>{words.move}</th>
          <th>{text().top}</th>
          <th>{words.word}</th>
          <th class="figure">{words.points}</th>
        </tr>
      </thead>
      {marks.map((mark, at) => {
        const [{ placed, top }, reasons] = [turns[at], reasonsFor(mark)];
        const word = mark.move && <Word word={mark.move.word} />;
        return (
          <tbody key={at}>
            <tr>
              <th scope="row">{at + 1}</th>
              <td>
                <Word word={placed.word} /> <span class="aside">{`${placed.coord} · ${top}`}</span>
              </td>
              <td>
                {mark.unknown.length ? <s>{word}</s> : (word ?? '–')}{' '}
                <span class="aside">{mark.move?.coord}</span>
              </td>
              <td class="figure">
                <b>{mark.points}</b>
                {mark.points !== top && <span class="aside"> {signed(mark.points - top)}</span>}
              </td>
            </tr>
            {reasons.length > 0 && (
              <tr>
                <td />
                <td class="aside" colSpan={3}>
                  {reasons.join(' ')}
                </td>
              </tr>
            )}
          </tbody>
        );
      })}
    </table>
  );
}

interface RecordProps {
  evening: Evening;
  placing: Placing;
  onClose: () => void;
  children?: ComponentChildren;
}

/** One player's marks beside the tops. */
export function Record({ evening, placing, onClose, children }: RecordProps) {
  const words = resultsText();
  const { gameId, results, version } = evening;
  const { seat, table } = placing;
  const answer = useAnswer(async () => {
    const { details } = await fetchScorebook(gameId, results.invitation, { table });
    // Since the standings were fetched, the number may have gone to another player.
    const standing = details.standings.find((it) => it.seat === seat);
    if (!standing) throw new Refusal('wrong_state', '', { reason: 'moved_on' });
    return { marks: standing.marks, turns: details.turns };
  }, [gameId, seat, table, version]);
  const facts = [
    [rosterText().table, table],
    [text().total, number(placing.total)],
    [text().negative, signed(placing.negative)],
    ['%', percentage(placing.percent)],
    [words.solos, placing.solos],
    [words.warnings, placing.warnings],
    [words.deductions, placing.deductions],
  ];
  return (
    <Dialog title={nameOf(placing)} onClose={onClose}>
      <div class="stack roomy">
        <dl class="dup-results-facts">
          {facts.map(([label, value]) => (
            <div key={label}>
              <dt class="aside">{label}</dt>
              <dd class="strong">{value}</dd>
            </div>
          ))}
        </dl>
        {children}
        <Await answer={answer}>{(record) => <Marks {...record} />}</Await>
      </div>
    </Dialog>
  );
}
