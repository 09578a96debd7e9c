import { percentage } from '@webclient/i18n/format';
import { t } from '@webclient/i18n/shell';
import { to } from '@webclient/shell/router';
import type { Attempt, Attempts } from '../routes';
import { text } from '../text/text';

const linked = ({ game_id, percent }: Attempt) => (
  <a href={to.game(game_id)}>{percentage(percent)}</a>
);

export function PastResults({ numbered }: { numbered: Attempts[] }) {
  return (
    <table class="dup-table">
      <thead>
        <tr>
          <th>{text().no}</th>
          <th class="figure">{text().firstAttempt}</th>
          <th class="figure">{t().rank}</th>
          <th class="figure">{text().best}</th>
          <th class="figure">{text().attempts}</th>
        </tr>
      </thead>
      <tbody>
        {numbered.map(({ number, attempts, first, best, rank, of }) => (
          <tr key={number}>
            <th scope="row">{number}</th>
            <td class="figure">{first ? linked(first) : '–'}</td>
            <td class="figure">{rank ? `${rank} / ${of}` : '–'}</td>
            <td class="figure">{linked(best)}</td>
            <td class="figure">{attempts}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
