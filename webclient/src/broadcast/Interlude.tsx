/** What the broadcast shows while no match is on the screen. */

import type { ComponentChildren } from 'preact';
import { timeLeft, zonedTime } from '../i18n/format';
import type { Bulletin } from '../tournaments/api';
import { Leaders } from './Leaders';
import { Podium } from './Podium';
import { text } from './text';

function Card({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <section class="cast-card">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function BeforeStart({ latest, now }: Omit<InterludeProps, 'bulletin'>) {
  const { status, terms, entrants, paused } = latest;
  if (paused && status === 'scheduled') return <Card title={text().paused} />;
  if (status !== 'scheduled' || terms.starts_at <= now) return <Card title={text().aboutToStart} />;
  const entered = entrants.filter((it) => it.status === 'entered' || it.status === 'checked_in');
  return (
    <Card title={text().startsIn}>
      <p class="cast-clock" role="timer">
        {timeLeft(terms.starts_at - now)}
      </p>
      <p>{zonedTime(terms.starts_at)}</p>
      <p>{text().entered(entered.length)}</p>
    </Card>
  );
}

function heading({ paused, stages, terms }: Bulletin, now: number): string {
  if (paused) return text().paused;
  if (terms.stages[stages.length - 1]?.format !== 'contest') return text().between;
  const left = (stages.at(-1)?.ends_at ?? 0) + terms.delay_seconds * 1000 - now;
  return left > 0 ? text().endsIn(timeLeft(left)) : text().lastAttempts;
}

interface InterludeProps {
  /** As the pictures have it. */
  bulletin: Bulletin;
  latest: Bulletin;
  now: number;
}

export function Interlude({ bulletin, latest, now }: InterludeProps) {
  const { status, standings } = bulletin;
  if (status === 'cancelled') return <Card title={text().cancelled} />;
  if (status === 'scheduled') return <BeforeStart {...{ latest, now }} />;
  if (standings) {
    return (
      <Card title={status === 'finished' ? text().finalResults : text().openToAppeal}>
        <Podium {...{ bulletin, standings }} />
      </Card>
    );
  }
  return (
    <Card title={heading(bulletin, now)}>
      <Leaders bulletin={bulletin} />
    </Card>
  );
}
