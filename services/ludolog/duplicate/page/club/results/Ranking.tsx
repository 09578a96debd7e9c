import { number, percentage } from '@webclient/i18n/format';
import { t } from '@webclient/i18n/shell';
import { noteInAddress, route } from '@webclient/shell/router';
import { you } from '@webclient/shell/session';
import { Select } from '@webclient/ui/choices';
import { Empty } from '@webclient/ui/states';
import { useState } from 'preact/hooks';
import { signed } from '../../text/figures';
import { text } from '../../text/text';
import { categoriesOf, Search } from '../roster/fields';
import { matches } from '../roster/seats';
import { rosterText } from '../roster/text/text';
import type { Placing, Results } from '../roster/wire';
import { clubText } from '../text/text';
import { resultsText } from './text/text';

const FEWEST_TO_SEARCH = 20;

export const nameOf = ({ name, table }: Placing): string => name || clubText().table(table);

interface LineProps {
  placing: Placing;
  inCategory: boolean;
  isRanked: boolean;
  onOpen: () => void;
}

function Line({ placing, inCategory, isRanked, onOpen }: LineProps) {
  const words = resultsText();
  const { category, category_rank, club, player_id } = placing;
  const rank = inCategory ? category_rank : placing.rank;
  const other = inCategory
    ? words.overallRank(placing.rank)
    : category_rank && words.inCategory(category, category_rank);
  return (
    <tr class={player_id === you.value?.player_id ? 'yours' : undefined}>
      <td class="tight">
        <span class="medal" data-place={isRanked && rank}>
          {isRanked ? rank : '–'}
        </span>
      </td>
      <th scope="row">
        <button class="dup-results-name" onClick={onOpen}>
          <bdi>{nameOf(placing)}</bdi>{' '}
          <span class="aside">
            {[isRanked ? other : category, club].filter(Boolean).join(' · ')}
          </span>
        </button>
      </th>
      <td class="figure wide-only">{placing.table}</td>
      <td class="figure">
        <b>{number(placing.total)}</b>{' '}
        <span class="aside dup-results-negative">{signed(placing.negative)}</span>
      </td>
      <td class="figure wide-only">{signed(placing.negative)}</td>
      <td class="figure">{isRanked ? percentage(placing.percent) : '–'}</td>
      <td class="figure wide-only">{placing.solos || ''}</td>
    </tr>
  );
}

export function Ranking({ results, onOpen }: { results: Results; onOpen: (seat: number) => void }) {
  const words = resultsText();
  const { standings, tops } = results;
  const [chosen, setChosen] = useState(route.peek().query.get('category') ?? '');
  const [search, setSearch] = useState('');
  const spellings = new Map(categoriesOf(standings).map((it) => [it.toLowerCase(), it]));
  const category = spellings.has(chosen) ? chosen : '';
  const shown = standings
    .filter((it) => !category || it.category.toLowerCase() === category)
    .filter((it) => matches(search, it.table, nameOf(it), it.club));

  function choose(key: string): void {
    setChosen(key);
    noteInAddress({ category: key || undefined });
  }

  if (!standings.length) return <Empty>{words.nobody}</Empty>;
  return (
    <>
      <div class="dup-roster-fields">
        {spellings.size > 0 && (
          <Select
            label={rosterText().category}
            value={category}
            options={['', ...spellings.keys()]}
            describe={(key) => spellings.get(key) ?? words.overall}
            onChange={choose}
          />
        )}
        {standings.length >= FEWEST_TO_SEARCH && <Search value={search} onChange={setSearch} />}
      </div>
      <table class="dup-table" aria-label={words.standings}>
        <thead>
          <tr>
            <th>{t().rank}</th>
            <th>{t().player}</th>
            <th class="figure wide-only">{rosterText().table}</th>
            <th class="figure">{text().total}</th>
            <th class="figure wide-only">{text().negative}</th>
            <th class="figure">%</th>
            <th class="figure wide-only">{words.solos}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((it) => (
            <Line
              key={it.seat}
              placing={it}
              inCategory={!!category}
              isRanked={tops > 0}
              onOpen={() => onOpen(it.seat)}
            />
          ))}
        </tbody>
      </table>
      {!shown.length && <Empty>{rosterText().noMatch}</Empty>}
    </>
  );
}
