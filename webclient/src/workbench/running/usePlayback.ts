import { useEffect } from 'preact/hooks';
import { clamp } from '../drawing/geometry';
import { LONGEST_RUN } from '../net/run';
import { enabled, fireTransition, firing, goToStep, playing, run } from './runner';

const SLOWEST_STEP_MS = 600;
const FASTEST_STEP_MS = 60;
/** A longer sequence is played faster, so as to take about this long. */
const WHOLE_SEQUENCE_MS = 15_000;

function stepAlong(stride: number): void {
  goToStep(run.value.fired + stride);
  if (run.value.fired === run.value.sequence.length) playing.value = null;
}

function stepByChance(): void {
  const choice = enabled.value.at(Math.floor(Math.random() * enabled.value.length));
  if (choice) fireTransition(choice.id);
  if (!enabled.value.length || run.value.fired === LONGEST_RUN) playing.value = null;
}

/** Moves the run on while it is playing, and stops it when its controls leave the page. */
export function usePlayback(): void {
  const way = playing.value;
  useEffect(() => {
    if (!way) return;
    const evenPace = WHOLE_SEQUENCE_MS / run.value.sequence.length;
    const pace = clamp(evenPace, FASTEST_STEP_MS, SLOWEST_STEP_MS);
    const timer =
      way === 'chance'
        ? setInterval(stepByChance, SLOWEST_STEP_MS)
        : setInterval(() => stepAlong(Math.max(1, Math.round(pace / evenPace))), pace);
    return () => clearInterval(timer);
  }, [way]);
  useEffect(() => () => void (playing.value = firing.value = null), []);
}
