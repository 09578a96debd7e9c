import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '@webclient/ui/Icon';
import { useAnimationFrame } from '@webclient/ui/useAnimationFrame';
import type { Match } from '../match/match';
import { seatsInPlay, type Scene } from '../match/scene';
import type { Crossfire } from '../match/sights';
import { text } from '../text/text';
import { fitCrowd, nearest } from './crowdGrid';
import { CrowdPainter, type Face } from './crowdPainter';
import type { CrowdBox } from './layout';
import { TeamMark } from './Team';

const PAINT_EVERY_MS = 100;
/** The width that the key to the marks needs. */
const KEY_PIXELS = 220;

interface CrowdProps {
  scene: Scene;
  names: string[];
  /** One's own seat, which gets no thumbnail. */
  own: number | null;
  box: CrowdBox;
  crossfire: Crossfire;
  onPick: (seat: number) => void;
}

function Tally({ match: { seats, teams }, standing }: { match: Match; standing: number[] }) {
  return (
    <div class="tally">
      <p>
        <b>{standing.length}</b> <span class="aside">{text().standing}</span>
      </p>
      {Array.from({ length: teams }, (_, team) => (
        <p key={team} class="team-tally">
          <TeamMark team={team} /> {standing.filter((seat) => seats[seat].team === team).length}
        </p>
      ))}
    </div>
  );
}

/** Every other board of a large room as a thumbnail, team by team. */
export function Crowd({ scene, names, own, box, crossfire, onPick }: CrowdProps) {
  const { seats } = scene.match;
  const order = [...seats.keys()]
    .filter((seat) => seat !== own)
    .sort((a, b) => (seats[a].team ?? 0) - (seats[b].team ?? 0));
  const grid = fitCrowd(order.length, box.width, box.height);
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<CrowdPainter | null>(null);
  const paintedAt = useRef(0);

  const faceOf = (seat: number): Face => ({
    thumbnail: scene.thumbnailOf(seat),
    place: scene.placeOf(seat),
    team: seats[seat].team,
    name: names[seat],
    followed: scene.followed.includes(seat),
    target: crossfire.target === seat,
    attacker: crossfire.attackers.includes(seat),
  });
  const paint = () => painter.current?.paint(order.map(faceOf));

  useLayoutEffect(() => {
    painter.current = canvas.current && new CrowdPainter(canvas.current, grid);
  }, [JSON.stringify(grid)]);
  useLayoutEffect(paint);
  useAnimationFrame((now) => {
    if (now - paintedAt.current < PAINT_EVERY_MS) return;
    paintedAt.current = now;
    paint();
  });

  // A finger is wider than a thumbnail, so it gets the nearest board that is still in play.
  function seatAt({ offsetX, offsetY }: MouseEvent): number | undefined {
    const allOut = order.every((seat) => scene.isOut(seat));
    const pickable = [...order.keys()].filter((index) => allOut || !scene.isOut(order[index]));
    const index = nearest(grid, pickable, offsetX * devicePixelRatio, offsetY * devicePixelRatio);
    return index === undefined ? undefined : order[index];
  }

  const { target, attackers } = crossfire;
  const standing = seatsInPlay(scene);
  const description = [
    text().describeCrowd(standing.length, seats.length),
    target !== null && `${text().marks.target}: ${names[target]}.`,
    attackers.length > 0 &&
      `${text().marks.attacker}: ${attackers.map((seat) => names[seat]).join(', ')}.`,
  ];

  return (
    <section class={`crowd ${box.position}`}>
      <Tally match={scene.match} standing={standing} />
      <canvas
        ref={canvas}
        role="img"
        aria-label={description.filter(Boolean).join(' ')}
        style={{ width: `${(grid.columns * grid.across) / devicePixelRatio}px` }}
        onPointerMove={(event) => (event.currentTarget.title = names[seatAt(event) ?? -1] ?? '')}
        onClick={(event) => {
          const seat = seatAt(event);
          if (seat !== undefined) onPick(seat);
        }}
      />
      {own !== null && scene.match.mode === 'versus' && box.width >= KEY_PIXELS && (
        <p class="crowd-key aside" aria-hidden="true">
          <span class="mark target">
            <Icon name="aim" />
            {text().marks.target}
          </span>
          <span class="mark attacker">
            <Icon name="attacker" />
            {text().marks.attacker}
          </span>
        </p>
      )}
    </section>
  );
}
