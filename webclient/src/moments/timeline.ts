import type { Step } from '../api/exportFile';

/** Where each step of a log is on a replay's tape, and the other way round. */
export class Timeline {
  private readonly frames: number[] = [];
  /** The furthest frame so far. One player's steps may lag behind another's. */
  private readonly reached: number[] = [];

  /** `ofEvents` has the frame of each event. A step is where its last event is. */
  constructor(
    steps: Step[],
    ofEvents: number[],
    private readonly length: number,
  ) {
    let [event, furthest] = [0, 0];
    for (const [, , , events] of steps) {
      event += events.length;
      const frame = Math.min(length, ofEvents.at(event - 1) ?? furthest);
      this.frames.push(frame);
      this.reached.push((furthest = Math.max(furthest, frame)));
    }
  }

  frameOf(step: number): number {
    return this.frames[step - 1];
  }

  /** The step that brought the game as far as it is on this frame. At the end, it is the last. */
  stepAt(frame: number): number {
    const { reached, length } = this;
    if (frame >= length) return reached.length;
    return reached.indexOf(reached.findLast((each) => each <= frame) ?? reached[0]) + 1;
  }
}
