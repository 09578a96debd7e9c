import { date } from '../../i18n/format';
import { pageAsked, to } from '../../shell/router';
import { you } from '../../shell/session';
import { subject, useInTitle } from '../../shell/title';
import { Await, useAnswer } from '../../ui/Await';
import { Pager } from '../../ui/Pager';
import { Empty } from '../../ui/states';
import { ownMeetings, seasonAddress, seasonsOf, type MeetingCard } from './api';
import { addressWith } from './Table';
import { nameOf, text } from './text';

const PAGE_SIZE = 20;

function Row({ href, name, about }: { href: string; name: string; about: (string | undefined)[] }) {
  return (
    <li>
      <div class="meeting-title">
        <a class="strong" href={href}>
          <bdi>{name}</bdi>
        </a>
        <p class="aside">{about.filter(Boolean).join(' · ')}</p>
      </div>
    </li>
  );
}

function Lists({ meetings }: { meetings: MeetingCard[] }) {
  if (!meetings.length) return <Empty>{text().own.none}</Empty>;
  const [seasons, page] = [seasonsOf(meetings), pageAsked()];
  const countIn = (id: string) => meetings.filter((it) => it.series?.series_id === id).length;
  return (
    <>
      <p>{text().own.unlisted}</p>
      {seasons.length > 0 && (
        <section class="card stack" aria-label={text().seasons}>
          <h2>{text().seasons}</h2>
          <ul class="rows wrapping">
            {seasons.map((it) => (
              <Row
                href={seasonAddress(it)}
                name={it.name}
                about={[text().eventCount(countIn(it.series_id))]}
              />
            ))}
          </ul>
        </section>
      )}
      <section class="card stack" aria-label={text().events}>
        <h2>{text().events}</h2>
        <ul class="rows wrapping">
          {meetings.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((it) => (
            <Row
              href={to.meeting(it.meeting_id)}
              name={nameOf(it)}
              about={[date(it.time), text().gameCount(it.games.length), it.series?.name]}
            />
          ))}
        </ul>
        <Pager
          page={page}
          pages={Math.ceil(meetings.length / PAGE_SIZE)}
          link={(page) => addressWith({ page })}
        />
      </section>
    </>
  );
}

export function Page() {
  const player = you.value?.player_id;
  const load = () => (player ? ownMeetings() : Promise.resolve([]));
  useInTitle(subject, text().own.title);
  return (
    <div class="page">
      <h1>{text().own.title}</h1>
      <Await answer={useAnswer(load, [player])}>
        {(meetings) => <Lists meetings={meetings} />}
      </Await>
    </div>
  );
}
