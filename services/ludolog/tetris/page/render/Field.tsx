import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '@webclient/i18n/shell';
import { wantsMotion } from '@webclient/shell/preferences';
import { playSound } from '@webclient/shell/sound';
import { Icon } from '@webclient/ui/Icon';
import type { Key } from '../engine/keys';
import { isClassic, isSolo } from '../engine/modes';
import type { Lock, Notice } from '../engine/notices';
import { SHAPES, shapeOf } from '../engine/pieces';
import { roundsWon, type Scene } from '../match/scene';
import { text } from '../text/text';
import { Callout, deservesCallout } from './Callout';
import { effectsOf, joltOf } from './effects';
import { Nameplate } from './Nameplate';
import { Panels } from './Panels';
import { readout, type Readout } from './readout';
import { soundNotice, SOUNDS } from './sounds';
import { devicePixels } from './tiles';
import { WellPainter } from './wellPainter';

const CALLOUT_MS = 1400;
const JOLT_MS = 170;

/** How the arena drives a field between renders. */
export interface FieldDriver {
  paint(now: number): void;
  hear(notice: Notice): void;
}

interface FieldProps {
  scene: Scene;
  seat: number;
  name: string;
  size: 'full' | 'compact' | 'small';
  cell: number;
  drivers: Map<number, FieldDriver>;
  /** Whether one is attacking this board, and whether it is attacking one's own. */
  target: boolean;
  attacker: boolean;
  audible?: boolean;
  onKey?: (key: Key) => void;
  children?: ComponentChildren;
}

function describe(name: string, { height, incoming, details }: Readout): string {
  const letter = (piece: number) => SHAPES[shapeOf(piece)];
  const board = text().describeBoard(name, height, incoming);
  if (!details) return board;
  return `${board} ${text().describePieces(letter(details.piece), details.next.map(letter))}`;
}

/** One player's well with all that belongs to it. */
export function Field(props: FieldProps) {
  const { scene, seat, name, size, cell, drivers, target, attacker, audible, onKey, children } =
    props;
  const { mode, seats, first_to } = scene.match;
  const classic = isClassic(mode);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [, setSignature] = useState('');
  const [callout, setCallout] = useState<Lock | null>(null);
  const read = () => ({
    ...readout(scene.practice ? 'zen' : mode, scene.boardOf(seat), size !== 'small'),
    place: isSolo(mode) ? null : scene.placeOf(seat),
    won: roundsWon(scene.rounds, scene.match.side(seat)),
  });

  useLayoutEffect(() => {
    const well = canvas.current?.parentElement;
    if (!canvas.current || !well) return;
    const painter = new WellPainter(canvas.current, devicePixels(cell));
    let before = read();
    let calledAt = -Infinity;

    const driver: FieldDriver = {
      paint(now) {
        painter.paint(scene.boardOf(seat), now);
        const after = read();
        setSignature(JSON.stringify(after));
        if (now - calledAt > CALLOUT_MS) setCallout(null);
        if (audible && after.incoming > before.incoming) playSound(SOUNDS.threat);
        if (audible && after.outcome === 'topped_out' && !before.outcome) playSound(SOUNDS.topOut);
        before = after;
      },
      hear(notice) {
        if (audible) soundNotice(notice);
        const remarkable = notice.type === 'lock' && deservesCallout(notice);
        if (remarkable && size !== 'small') {
          calledAt = performance.now();
          setCallout(notice);
        }
        // Seven small boards that flash at every piece would only distract.
        if (!wantsMotion() || (size === 'small' && !remarkable)) return;
        painter.add(effectsOf(notice, classic));
        const jolt = joltOf(notice).map(([x, y]) => `${x * cell}px ${y * cell}px`);
        if (audible && jolt.length) well.animate({ translate: [...jolt, '0 0'] }, JOLT_MS);
      },
    };
    drivers.set(seat, driver);
    driver.paint(performance.now());
    return () => {
      if (drivers.get(seat) === driver) drivers.delete(seat);
    };
  }, [scene, seat, size, cell, audible]);

  const shown = read();
  return (
    <section
      class={`playfield ${size}`}
      style={{ '--cell': `${cell}px` }}
      data-seat={seat}
      data-rules={classic ? 'classic' : 'modern'}
      data-outcome={shown.outcome}
    >
      <div class={shown.danger ? 'well danger' : 'well'}>
        <div class="meter">
          {shown.threats.map(({ rows, arrived }) => (
            <i class={arrived ? 'arrived' : undefined} style={{ '--rows': rows }} />
          ))}
        </div>
        <canvas ref={canvas} role="img" aria-label={describe(name, shown)} />
        {mode === 'versus' && callout && callout.attack > 0 && (
          <b key={callout.checksum} class="attack" style={{ '--row': callout.cleared[0].y }}>
            +{callout.attack}
          </b>
        )}
        <div class="marks">
          {target && (
            <span class="mark target" role="img" aria-label={text().marks.target}>
              <Icon name="aim" />
            </span>
          )}
          {attacker && (
            <span class="mark attacker" role="img" aria-label={text().marks.attacker}>
              <Icon name="attacker" />
            </span>
          )}
        </div>
        {shown.place && (
          <b class="final-place" data-place={shown.place}>
            {t().place(shown.place)}
          </b>
        )}
      </div>
      {shown.details && (
        <Panels
          details={shown.details}
          cell={Math.round(cell * (size === 'compact' ? 0.68 : 0.85))}
          onKey={onKey}
        />
      )}
      <div
        class={size === 'compact' ? 'callouts night' : 'callouts'}
        aria-live={audible ? 'polite' : undefined}
      >
        {callout && <Callout key={callout.checksum} lock={callout} classic={classic} />}
      </div>
      <Nameplate
        name={name}
        yours={!!onKey}
        team={seats[seat].team}
        won={shown.won}
        firstTo={first_to}
        winBy={scene.match.win_by}
      >
        {size === 'small' && shown.points && <b>{shown.points}</b>}
      </Nameplate>
      {onKey && (
        <p class="spoken-only" role="status">
          {describe(name, shown)}
        </p>
      )}
      {children}
    </section>
  );
}
