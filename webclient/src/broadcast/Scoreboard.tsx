import { text } from './text';

const MOST_SIDES = 8;

interface ScoreboardProps {
  title: string;
  firstTo: number;
  sides: { name: string; score: number }[];
}

/** A duel is written as on a pitch. Of a heat's many players, the leaders are named. */
export function Scoreboard({ title, firstTo, sides }: ScoreboardProps) {
  const isDuel = sides.length === 2;
  const shown = isDuel ? sides : sides.toSorted((a, b) => b.score - a.score).slice(0, MOST_SIDES);
  return (
    <div class="cast-scoreboard">
      <h2>{firstTo > 1 ? `${title} · ${text().firstTo(firstTo)}` : title}</h2>
      <ul class={isDuel ? 'cast-duel' : 'cast-heat'} aria-label={text().score}>
        {shown.map(({ name, score }, at) => (
          <li key={at}>
            <bdi>{name}</bdi>
            {(isDuel || firstTo > 1) && <b>{score}</b>}
          </li>
        ))}
        {sides.length > shown.length && <li>+{sides.length - shown.length}</li>}
      </ul>
    </div>
  );
}
