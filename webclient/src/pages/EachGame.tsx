import { loadGames } from '../games/registry';
import { Await, useAnswer } from '../ui/Await';

/** What every game has to put in one part of a page. */
export function EachGame({ part }: { part: 'Launcher' | 'RoomForm' | 'Settings' | 'Help' }) {
  const answer = useAnswer(loadGames, []);
  return (
    <Await answer={answer}>
      {(games) =>
        Object.entries(games).map(([kind, game]) => {
          const Part = game?.[part];
          return Part && <Part key={kind} />;
        })
      }
    </Await>
  );
}
