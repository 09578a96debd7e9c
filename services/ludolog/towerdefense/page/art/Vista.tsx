import { CORE, HEROES } from './allies';
import { ENEMIES } from './enemies';
import type { Figure } from './figure';
import { BASES, ITEMS, WEAPONS } from './items';
import { LANDS } from './lands';
import { Shapes } from './Picture';

type Placed = [figure: Figure, x: number, y: number, scale: number];

const [OAK, LIME, FIR] = LANDS.meadow.onRock;
const [TUFT, , DAISY] = LANDS.meadow.onGround;

const SCENERY: Placed[] = [
  [FIR, 30, 150, 0.8],
  [OAK, 85, 140, 0.65],
  [LIME, 365, 150, 0.5],
  [FIR, 405, 154, 0.42],
  [OAK, 770, 138, 0.6],
  [DAISY, 60, 280, 1],
  [TUFT, 220, 288, 1],
  [DAISY, 420, 286, 0.9],
  [TUFT, 640, 290, 1],
  [CORE, 135, 208, 1.15],
  [BASES.tesla, 245, 178, 0.68],
  [ITEMS.gun, 235, 252, 0.72],
  [BASES.wall, 420, 205, 0.48],
  [BASES.wall, 420, 238, 0.48],
];

const HORDE: Placed[] = [
  [ENEMIES.colossus[0], 700, 160, 1.05],
  [ENEMIES.wasp[0], 540, 105, 0.8],
  [ENEMIES.brute[0], 600, 205, 0.9],
  [ENEMIES.grunt[0], 505, 218, 0.9],
  [ENEMIES.mender[0], 745, 245, 0.8],
  [ENEMIES.runner[1], 565, 260, 0.8],
  [ENEMIES.mite[0], 480, 270, 0.85],
  [ENEMIES.spitter[0], 660, 258, 0.8],
];

function Actor({ placed: [of, x, y, scale], foe }: { placed: Placed; foe?: boolean }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${foe ? -scale : scale} ${scale})`}>
      <Shapes of={of} />
    </g>
  );
}

/** The game's poster: the player between the core and the horde. */
export function Vista({ colour }: { colour: number }) {
  return (
    <svg class="td-vista" viewBox="0 40 800 260" aria-hidden="true">
      <circle cx="440" cy="140" r="62" fill="#ffe9a8" />
      <path
        d="M-900 150Q-500 80-200 135Q0 85 170 130Q290 95 410 145Q560 155 690 115Q850 90 1000 135Q1350 90 1700 150V300H-900z"
        fill="#4f7f8f"
      />
      <path
        d="M-900 170Q-300 135 100 160Q300 175 500 168Q900 140 1700 170V300H-900z"
        fill="#7cbd5f"
      />
      <path d="M130 232Q330 205 480 235T1700 215" fill="none" stroke="#e6d29a" stroke-width="58" />
      {SCENERY.map((placed) => (
        <Actor placed={placed} />
      ))}
      {HORDE.map((placed) => (
        <Actor placed={placed} foe />
      ))}
      <path d="M402 222h22M440 220h26" stroke="#fff3a8" stroke-width="5" />
      <Actor placed={[HEROES[colour][0], 325, 215, 1.1]} />
      <Actor placed={[WEAPONS.repeater, 354, 225, 0.85]} />
    </svg>
  );
}
