/** The one line of advice over the battlefield: a refusal, a lesson, a danger or a new enemy. */

import { useEffect, useRef, useState } from 'preact/hooks';
import type { Refusal } from '@webclient/api/http';
import { explain } from '@webclient/i18n/shell';
import { ENEMIES } from '../art/enemies';
import { Picture } from '../art/Picture';
import { soundAlert } from '../render/sounds';
import { LESSONS, type Lesson } from '../round/lessons';
import type { LiveRound } from '../round/liveRound';
import { buildable } from './Toolbar';
import { text } from '../text/text';
import type { EnemyId } from '../wire/content';
import { TICKS_A_SECOND } from '../wire/grid';
import type { Settings } from '../wire/profile';
import type { Frame, Round } from '../wire/round';

const COMPLAINT_MS = 1800;
const INTRODUCTION_TICKS = 9 * TICKS_A_SECOND;
const ALARM_TICKS = 2 * TICKS_A_SECOND;
const SURGE_WARNING_TICKS = 4 * TICKS_A_SECOND;

const byTouch = matchMedia('(pointer: coarse)');

function useComplaint(live: LiveRound, settings: Settings): Refusal | null {
  const complaint = live.complaint.value;
  const [stale, setStale] = useState(complaint);
  useEffect(() => {
    if (!complaint) return;
    soundAlert('refused', settings);
    const timer = setTimeout(() => setStale(complaint), COMPLAINT_MS);
    return () => clearTimeout(timer);
  }, [complaint]);
  return complaint === stale ? null : complaint;
}

/** Whether the core has lost health in the last few seconds. */
function useCoreAlarm({ core, tick }: Frame): boolean {
  const last = useRef({ core, struckAt: -Infinity });
  last.current = { core, struckAt: core < last.current.core ? tick : last.current.struckAt };
  return tick - last.current.struckAt < ALARM_TICKS;
}

function wordsOf(lesson: Lesson, round: Round, { keys }: Settings): string {
  if (byTouch.matches) return text().touchLessons[lesson];
  const keyOf = (item: string) => buildable(round).findIndex(({ id }) => id === item) + 1;
  if (lesson === 'build') return text().lessons.build(keyOf('gun'));
  if (lesson === 'wall') return text().lessons.wall(keyOf('wall'));
  return lesson === 'move' ? text().walkWith[keys] : text().lessons[lesson];
}

interface BannerProps {
  round: Round;
  live: LiveRound;
  settings: Settings;
  newcomer?: EnemyId;
  lesson?: Lesson;
}

function Advice({ round, live, settings, newcomer, lesson }: BannerProps) {
  const frame = live.latest.value ?? round.frame;
  const complaint = useComplaint(live, settings);
  const coreAlarm = useCoreAlarm(frame);
  if (round.result) return null;
  if (complaint) return <p class="bad">{explain(complaint)}</p>;
  if (lesson) {
    return (
      <p key={lesson} class="td-lesson">
        <b>{`${LESSONS.indexOf(lesson) + 1}/${LESSONS.length}`}</b>
        {wordsOf(lesson, round, settings)}
      </p>
    );
  }
  if (coreAlarm) return <p class="bad">{text().coreAttacked}</p>;
  if (frame.next?.surge && frame.next.at - frame.tick < SURGE_WARNING_TICKS) {
    return <p class="bad">{text().surgeComing}</p>;
  }
  if (!newcomer || frame.tick > INTRODUCTION_TICKS) return null;
  const [name, answer] = text().enemies[newcomer];
  return (
    <p>
      <Picture of={ENEMIES[newcomer][0]} />
      <b>{name}</b> {answer}
    </p>
  );
}

export function Banner(props: BannerProps) {
  return (
    <div class="td-banner night" role="status">
      <Advice {...props} />
    </div>
  );
}
