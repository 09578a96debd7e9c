import { useState } from 'preact/hooks';
import { post, reasonOf } from '../../api/http';
import { randomText } from '../../api/random';
import { date } from '../../i18n/format';
import { to } from '../../shell/router';
import { Await, useAnswer } from '../../ui/Await';
import { Select } from '../../ui/choices';
import { Form } from '../../ui/Form';
import { addGame, ownMeetings, seasonAddress, seasonsOf, type MeetingCard } from './api';
import './meetings.css';
import { named, Naming } from './Naming';
import { nameOf, text } from './text';

const MOST_OFFERED = 10;
/** A game that is played so soon after an event began is probably its next. */
const SAME_EVENT_MS = 12 * 3_600_000;

function Counted({ meeting }: { meeting: MeetingCard }) {
  const { meeting_id, series } = meeting;
  return (
    <p role="status" class="meeting-title">
      {text().add.countsIn}{' '}
      <a href={to.meeting(meeting_id)}>
        <bdi>{nameOf(meeting)}</bdi>
      </a>
      {series && (
        <>
          , {text().add.inSeason}{' '}
          <a href={seasonAddress(series)}>
            <bdi>{series.name}</bdi>
          </a>
        </>
      )}
      .
    </p>
  );
}

interface ChooserProps {
  gameId: string;
  meetings: MeetingCard[];
  onAdded: () => void;
}

function Chooser({ gameId, meetings, onAdded }: ChooserProps) {
  const [id] = useState(() => randomText());
  const latest = meetings.at(0);
  const [chosen, choose] = useState(
    latest && Date.now() - latest.time < SAME_EVENT_MS ? latest : null,
  );

  async function add(fields: Record<string, string>) {
    try {
      if (chosen) await addGame(chosen.meeting_id, gameId);
      else await post('meetings', { ...named(fields), game_id: gameId, id });
    } catch (error) {
      // Another tab was faster, and the list will show where it put the game.
      if (reasonOf(error) !== 'game_counted') throw error;
    }
    onAdded();
    return false;
  }

  return (
    <Form action={text().add.action} onSubmit={add}>
      <p>{text().add.why}</p>
      {latest && (
        <Select
          label={text().add.where}
          value={chosen}
          onChange={choose}
          options={[null, ...meetings.slice(0, MOST_OFFERED)]}
          describe={(it) =>
            it ? `${nameOf(it)} · ${text().gameCount(it.games.length)}` : text().add.fresh
          }
        />
      )}
      {!chosen && (
        <Naming
          name={date(Date.now())}
          series={latest?.series?.name ?? ''}
          seasons={seasonsOf(meetings)}
        />
      )}
    </Form>
  );
}

/** For the host of a game that gives a score sheet. */
export function AddToEvent({ gameId }: { gameId: string }) {
  const answer = useAnswer(ownMeetings, [gameId]);
  return (
    <section class="card stack" aria-label={text().add.title}>
      <h2>{text().add.title}</h2>
      <Await answer={answer}>
        {(meetings) => {
          const meeting = meetings.find(({ games }) => games.includes(gameId));
          if (meeting) return <Counted meeting={meeting} />;
          return <Chooser {...{ gameId, meetings }} onAdded={answer.retry} />;
        }}
      </Await>
    </section>
  );
}
