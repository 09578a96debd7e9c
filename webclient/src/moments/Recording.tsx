/** Lets every replay viewer open at a moment, and say at which it stands. */

import { createContext } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { Step } from '../api/exportFile';
import { SERVED, type Links } from './links';
import { MomentLink } from './Moment';
import { Timeline } from './timeline';

interface Recorded {
  gameId: string;
  steps: Step[];
  /** The one that the address asks for. */
  step?: number;
  links: Links;
}

export const Recording = createContext<Recorded>({ gameId: '', steps: [], links: SERVED });

/** `frames` has the frame of each event, on a tape of this length. */
export function useMoments(frames: number[], length: number) {
  const { steps, step } = useContext(Recording);
  const timeline = useMemo(() => new Timeline(steps, frames, length), [steps, frames, length]);
  const askedFrame = step && timeline.frameOf(step);
  // Several steps may share a frame, and the one that was asked for is then the one to name.
  const stepAt = (frame: number) => (step && frame === askedFrame ? step : timeline.stepAt(frame));
  return { askedFrame, stepAt };
}

export function MomentInReplay({ step }: { step: number }) {
  const { gameId: game, links } = useContext(Recording);
  return (
    <MomentLink
      {...{ game, step }}
      href={links.audit(game, step)}
      copy={links.shared(game, step)}
    />
  );
}
