import { dateTime } from '../../i18n/format';
import { t } from '../../i18n/shell';
import { PlayerName, useEntrantNames } from '../Name';
import { text } from '../text/text';
import { matchName, positionOf } from '../text/wording';
import { useShowing } from './context';
import { pageOf } from './paging';

const ON_A_PAGE = 6;
const MOST_NAMED = 8;

function Line({ index }: { index: number }) {
  const { bulletin } = useShowing();
  const { time, by, type, entrant, places, undid, match: id } = bulletin.rulings[index];
  const match = bulletin.matches.find((match) => match.id === id);
  // A later ruling may have undone the match, and others may have played it since.
  const isAsItWas = bulletin.rulings.slice(index + 1).every(({ undid }) => !undid);
  const players = places && isAsItWas ? (match?.players ?? []) : [];
  const position = id === null ? null : positionOf(id);
  const isAttempt = position && bulletin.terms.stages[position.stage - 1].format === 'contest';
  // An attempt's slot is its player's number, counted from 1.
  const whose = isAttempt ? position.slot - 1 : entrant;
  const nameOf = useEntrantNames(bulletin, [whose, ...players.slice(0, MOST_NAMED)]);
  const words = text().rulings;
  const about = [whose !== null && nameOf(whose), position && matchName(bulletin, position)]
    .filter(Boolean)
    .join(' · ');
  const result = places?.map((place, side) => {
    const [player = null, said] = [players.at(side), place ? t().place(place) : text().forfeited];
    return player === null || side >= MOST_NAMED ? said : `${nameOf(player)} ${said}`;
  });
  return (
    <li>
      <div>
        {words.types[type](about)} {result && `${result.join(', ')}.`}{' '}
        {undid > 0 && words.undid(undid)}
        <p class="aside">
          {dateTime(time)}
          {by && [' · ', <PlayerName player={by} />]}
        </p>
      </div>
    </li>
  );
}

export function Rulings() {
  const { rulings } = useShowing().bulletin;
  const { shown, pager } = pageOf([...rulings.keys()].reverse(), 'rulings', 0, ON_A_PAGE);
  if (!rulings.length) return null;
  return (
    <section class="card stack" aria-label={text().rulings.title}>
      <h2>{text().rulings.title}</h2>
      <ul class="rows">
        {shown.map((index) => (
          <Line key={index} index={index} />
        ))}
      </ul>
      {pager}
    </section>
  );
}
