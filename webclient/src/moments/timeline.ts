import type { Step } from '../api/exportFile';

/** Where each step of a log is on a replay's tape, and the other way round. */
export class Timeline {
  private readonly frames: number[] = [];
  /** Each step that took the game further, and how far. One player's steps may lag behind. */
  private readonly advances = [{ step: 1, frame: 0 }];

  /** `ofEvents` has the frame of each event. A step is where its last event is. */
  constructor(
    steps: Step[],
    ofEvents: number[],
    private readonly length: number,
  ) {
    let [next, frame, furthest] = [0, 0, 0];
    for (const [index, [, , , events]] of steps.entries()) {
      for (frame of ofEvents.slice(next, (next += events.length))) {
        if (frame > furthest) this.advances.push({ step: index + 1, frame: (furthest = frame) });
      }
      this.frames.push(Math.min(length, frame));
    }
  }

  frameOf(step: number): number {
    return this.frames[step - 1];
  }

  /** The step that brought the game as far as it is on this frame. At the end, it is the last. */
  stepAt(frame: number): number {
    if (frame >= this.length) return this.frames.length;
    return this.advances.findLast((advance) => advance.frame <= frame)?.step ?? 1;
  }
}
