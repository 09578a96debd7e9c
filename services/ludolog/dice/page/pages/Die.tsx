import { text } from '../text';

/** Which squares of a three by three grid hold a pip, for each face. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** The quarter turns, about x and y, that bring each face to the front. */
// prettier-ignore
const FACING = [[0, 0], [0, 1], [1, 0], [-1, 0], [0, -1], [0, 2]];

export function Face({ face }: { face: number }) {
  return (
    <svg class="face" viewBox="0 0 12 12" role="img" aria-label={text().die(face)}>
      {PIPS[face - 1].map((pip) => (
        <circle key={pip} cx={3 + 3 * (pip % 3)} cy={3 + 3 * Math.floor(pip / 3)} r="1.1" />
      ))}
    </svg>
  );
}

/** A cube that tumbles to its face whenever `throws` changes. Without a face it lies dimmed. */
export function Die({ face, throws }: { face?: number; throws: number }) {
  const [x, y] = FACING[(face ?? 1) - 1];
  const transform = `rotateX(${90 * x + 360 * throws}deg) rotateY(${90 * y + 720 * throws}deg)`;
  return (
    <div class="die" role="img" aria-hidden={!face} aria-label={face ? text().die(face) : ''}>
      <div style={{ transform }} aria-hidden="true">
        {FACING.map(([x, y], index) => (
          <div key={index} style={{ '--x': `${-90 * x}deg`, '--y': `${-90 * y}deg` }}>
            <Face face={index + 1} />
          </div>
        ))}
      </div>
    </div>
  );
}
