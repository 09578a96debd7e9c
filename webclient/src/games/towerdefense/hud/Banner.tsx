/** The one line of advice over the battlefield: a refusal, a lesson, a new enemy or the surge. */

import { useEffect, useMemo, useState } from 'preact/hooks';
import { ENEMIES } from '../art/enemies';
import { Picture } from '../art/Picture';
import { soundAlert } from '../render/sounds';
import { isLearnt, LESSONS, type Lesson } from '../round/lessons';
import type { LiveRound } from '../round/liveRound';
import { reasonFor, text } from '../text/text';
import type { EnemyId } from '../wire/content';
import { TICKS_A_SECOND } from '../wire/grid';
import type { Settings } from '../wire/profile';
import type { Frame, Round } from '../wire/round';

const COMPLAINT_MS = 1800;
const INTRODUCTION_TICKS = 7 * TICKS_A_SECOND;
const SURGE_WARNING_TICKS = 4 * TICKS_A_SECOND;

const byTouch = matchMedia('(pointer: coarse)');

function useComplaint(live: LiveRound, settings: Settings): string | undefined {
  const complaint = live.complaint.value;
  const [stale, setStale] = useState(complaint);
  useEffect(() => {
    if (!complaint) return;
    soundAlert('refused', settings);
    const timer = setTimeout(() => setStale(complaint), COMPLAINT_MS);
    return () => clearTimeout(timer);
  }, [complaint]);
  return complaint === stale ? undefined : complaint?.reason;
}

function useLesson(round: Round, frame: Frame): Lesson | undefined {
  const { first, learnt } = useMemo(() => ({ first: frame, learnt: new Set<Lesson>() }), []);
  for (const lesson of LESSONS) if (isLearnt(lesson, first, frame)) learnt.add(lesson);
  return round.level === 1 ? LESSONS.find((lesson) => !learnt.has(lesson)) : undefined;
}

function wordsOf(lesson: Lesson, { keys }: Settings): string {
  if (byTouch.matches) return text().touchLessons[lesson];
  return lesson === 'move' ? text().walkWith[keys] : text().lessons[lesson];
}

interface BannerProps {
  round: Round;
  live: LiveRound;
  settings: Settings;
  newcomer?: EnemyId;
}

function Advice({ round, live, settings, newcomer }: BannerProps) {
  const frame = live.latest.value ?? round.frame;
  const complaint = useComplaint(live, settings);
  const lesson = useLesson(round, frame);
  if (complaint) return <p class="bad">{reasonFor(complaint) ?? text().reasons.refused}</p>;
  if (frame.next?.surge && frame.next.at - frame.tick < SURGE_WARNING_TICKS) {
    return <p class="bad">{text().surgeComing}</p>;
  }
  if (lesson) {
    return (
      <p key={lesson}>
        <b>{`${LESSONS.indexOf(lesson) + 1}/${LESSONS.length}`}</b>
        {wordsOf(lesson, settings)}
      </p>
    );
  }
  if (!newcomer || round.level === 1 || frame.tick > INTRODUCTION_TICKS) return null;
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
