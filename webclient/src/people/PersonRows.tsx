import type { ComponentChildren } from 'preact';
import type { Person } from '../api/newsSocket';
import { useNames } from '../shell/names';
import { to } from '../shell/router';
import { text } from './text';

/** One whose presence is not known has only an id. */
export type Listed = Partial<Person> & { player_id: string };

interface PersonRowsProps {
  people: Listed[];
  children: (person: Listed, name: string) => ComponentChildren;
}

/** In the order of their names, with those who are offline last, so that lines seldom move. */
export function PersonRows({ people, children }: PersonRowsProps) {
  const nameOf = useNames(people.map(({ player_id }) => player_id));
  const ordered = people.toSorted(
    (one, other) =>
      +(one.doing === null) - +(other.doing === null) ||
      nameOf(one.player_id).localeCompare(nameOf(other.player_id)),
  );
  return (
    <ul class="rows wrapping">
      {ordered.map((person) => (
        <li key={person.player_id}>
          <div>
            <a class="strong" href={to.player(person.player_id)}>
              <bdi>{nameOf(person.player_id)}</bdi>
            </a>
            {person.doing !== undefined && (
              <p class="aside presence" data-doing={person.doing}>
                {person.doing ? text().doing[person.doing] : text().offline}
              </p>
            )}
          </div>
          {children(person, nameOf(person.player_id))}
        </li>
      ))}
    </ul>
  );
}
