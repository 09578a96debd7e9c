import { t } from '../i18n/shell';
import type { Bulletin } from '../tournaments/api';
import { useEntrantNames } from '../tournaments/Name';

const PLACES = [1, 2, 3];
const MOST_ON_A_STEP = 4;

interface PodiumProps {
  bulletin: Bulletin;
  standings: NonNullable<Bulletin['standings']>;
}

export function Podium({ bulletin, standings }: PodiumProps) {
  const steps = PLACES.map((place) => {
    const all = standings.filter((it) => it[1] === place).map(([entrant]) => entrant);
    return { place, named: all.slice(0, MOST_ON_A_STEP), more: all.length - MOST_ON_A_STEP };
  }).filter(({ named }) => named.length);
  const nameOf = useEntrantNames(
    bulletin,
    steps.flatMap(({ named }) => named),
  );
  return (
    <ol class="cast-podium">
      {steps.map(({ place, named, more }) => (
        <li key={place} data-place={place}>
          <b class="medal" data-place={place}>
            {t().place(place)}
          </b>
          {more > 0 && <span>+{more}</span>}
          {named.map((entrant) => (
            <bdi key={entrant}>{nameOf(entrant)}</bdi>
          ))}
        </li>
      ))}
    </ol>
  );
}
