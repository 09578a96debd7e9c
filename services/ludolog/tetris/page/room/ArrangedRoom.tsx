import { Spinner } from '@webclient/ui/states';
import type { Match } from '../match/match';
import { text } from '../text/text';
import { Seats } from './Seats';

interface ArrangedRoomProps {
  match: Match;
  names: string[];
  ownSeat: number | null;
}

/** A room that a queue has opened. There is nothing to do in it but wait. */
export function ArrangedRoom(props: ArrangedRoomProps) {
  return (
    <section class="room card stack">
      <h1>{text().matchFound}</h1>
      <Seats {...props} />
      <p class="cluster aside" role="status">
        <Spinner /> {text().startsWhenHere}
      </p>
    </section>
  );
}
