import { useMemo, useState } from 'preact/hooks';
import type { Tape } from './Transport';

/** A tape with one frame for each of so many steps, and the step that it has reached. */
export function useStepTape(steps: number): [number, Tape] {
  const [step, setStep] = useState(0);
  const tape = useMemo((): Tape => {
    const reel = {
      frame: 0,
      length: steps - 1,
      advance: (frames: number) => reel.seek(reel.frame + frames),
      seek(frame: number): void {
        reel.frame = Math.max(0, Math.min(reel.length, frame));
        setStep(Math.floor(reel.frame));
      },
    };
    return reel;
  }, [steps]);
  return [step, tape];
}
