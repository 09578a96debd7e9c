import { useSignal, useSignalEffect } from '@preact/signals';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { t } from '@webclient/i18n/shell';
import { IconButton } from '@webclient/ui/Icon';
import { Banner } from '../hud/Banner';
import { Gauges } from '../hud/Gauges';
import { Interruption } from '../hud/Interruption';
import { Status } from '../hud/Status';
import { buildable, Toolbar } from '../hud/Toolbar';
import { Surface } from '../input/Surface';
import { FireButton, Stick } from '../input/Thumbs';
import type { Shortcuts } from '../input/useKeyboard';
import { Battlefield } from '../render/Battlefield';
import { Lens } from '../render/lens';
import type { Shown } from '../render/painter';
import { firstSite, Tutor, type Lesson } from '../round/lessons';
import type { LiveRound, Standing } from '../round/liveRound';
import { Pilot } from '../round/pilot';
import type { EnemyId } from '../wire/content';
import type { Settings } from '../wire/profile';
import type { Effect, Round } from '../wire/round';

interface PlayProps {
  roundId: string;
  live: LiveRound;
  standing: Standing;
  settings: Settings;
  newcomer?: EnemyId;
  teaching: boolean;
}

function useLesson(
  live: LiveRound,
  pilot: Pilot,
  { kit, frame }: Round,
  teaching: boolean,
): Lesson | undefined {
  const tutor = useMemo(() => new Tutor(kit, frame), []);
  const lesson = useSignal<Lesson | undefined>(undefined);
  useSignalEffect(() => {
    if (!teaching) return;
    tutor.watch(live.latest.value ?? frame, pilot.aiming);
    lesson.value = tutor.lesson;
  });
  return lesson.value;
}

/** A round in the hands of its player. */
export function Play({ roundId, live, standing, settings, newcomer, teaching }: PlayProps) {
  const { round, reel } = standing;
  const pilot = useMemo(() => new Pilot(live), [live]);
  const lensInUse = useRef(new Lens(1));
  const lesson = useLesson(live, pilot, round, teaching);
  const site = lesson === 'build' ? firstSite(round.map, round.frame) : undefined;
  pilot.assist = settings.assist;

  const pause = () => round.pause !== 'asked' && !round.result && live.send({ type: 'pause' });
  const togglePause = () => (round.pause === 'asked' ? live.send({ type: 'resume' }) : pause());

  useEffect(() => {
    const pauseIfHidden = () => document.hidden && pause();
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => document.removeEventListener('visibilitychange', pauseIfHidden);
  }, [round]);

  const shortcuts: Shortcuts = {
    ...Object.fromEntries(
      buildable(round).map((item, index) => [`Digit${index + 1}`, () => pilot.take(item)]),
    ),
    KeyX: () => pilot.take('sell'),
    KeyR: () => pilot.reload(),
    KeyE: () => pilot.equipNext(),
    KeyP: togglePause,
    Escape: () => (pilot.tool.value ? pilot.take(null) : togglePause()),
  };

  // The player's own shots were shown as the trigger was pulled.
  const isNews = ([what, item]: Effect) => what !== 'shot' || round.kit[item].sort !== 'weapon';

  function show(now: number, elapsedMs: number): Shown {
    const told = live.play(elapsedMs).flatMap((frame) => frame.effects.filter(isNews));
    const { scene, guides, effects } = pilot.drive(reel.scene(), now, elapsedMs);
    return { scene, guides, site, effects: [...told, ...effects] };
  }

  return (
    <div
      class={settings.left_handed ? 'td-round td-playing left-handed' : 'td-round td-playing'}
      data-lesson={lesson}
    >
      <Gauges round={round} frames={live.latest}>
        <IconButton icon="pause" label={t().pause} onClick={pause} />
      </Gauges>
      <Battlefield {...{ round, settings, show }}>
        {(lens) => {
          lensInUse.current = lens;
          return (
            <>
              <Surface {...{ pilot, lens, shortcuts }} keys={settings.keys} />
              <Banner {...{ round, live, settings, newcomer, lesson }} />
            </>
          );
        }}
      </Battlefield>
      <Toolbar {...{ round, live, pilot }} />
      <Stick onTilt={(direction) => (pilot.course = lensInUse.current.turn(direction))} />
      <FireButton pilot={pilot} />
      <Status round={round} frames={live.latest} />
      <Interruption {...{ roundId, round, live }} playing />
    </div>
  );
}
