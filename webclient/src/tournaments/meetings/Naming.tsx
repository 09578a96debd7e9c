import { useId } from 'preact/hooks';
import { Refusal } from '../../api/http';
import type { SeriesLink } from './api';
import { text } from './text';

const LONGEST_NAME = 60;

interface NamingProps {
  name: string;
  series: string;
  /** Offered, since a season that is spelt another way would be another season. */
  seasons: SeriesLink[];
}

export function Naming({ name, series, seasons }: NamingProps) {
  const list = useId();
  const shared = { maxLength: LONGEST_NAME, autocomplete: 'off' };
  return (
    <>
      <div class="meeting-fields">
        <label class="field">
          <span>{text().name}</span>
          <input name="name" defaultValue={name} {...shared} />
        </label>
        <label class="field">
          <span>{text().seasonField}</span>
          <input name="series" defaultValue={series} list={list} {...shared} />
        </label>
      </div>
      <datalist id={list}>
        {seasons.map((season) => (
          <option value={season.name} />
        ))}
      </datalist>
      <p class="aside">{text().seasonWhy}</p>
    </>
  );
}

export function named({ name, series }: Record<string, string>) {
  if (!name.trim()) throw new Refusal('invalid', '', { reason: 'no_meeting_name' });
  return { name, series };
}
