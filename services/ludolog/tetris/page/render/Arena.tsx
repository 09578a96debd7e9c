import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useAnimationFrame } from '@webclient/ui/useAnimationFrame';
import type { Key } from '../engine/keys';
import { seatsInPlay, type Scene } from '../match/scene';
import type { Crossfire, Sights } from '../match/sights';
import { text } from '../text/text';
import { Crowd } from './Crowd';
import { Field, type FieldDriver } from './Field';
import { arrange, arrangeLarge } from './layout';
import { useSize } from '@webclient/ui/useSize';

const CALM: Crossfire = { target: null, attackers: [] };

interface ArenaProps {
  scene: Scene;
  names: string[];
  /** One's own seat. */
  seat?: number | null;
  /** Shows the first followed board large, in place of one's own. */
  onlooker?: boolean;
  sights?: Sights;
  /** Given while one is playing. */
  onKey?: (key: Key) => void;
  /** In place of merely following the board that the viewer picks. */
  onPick?: (seat: number) => void;
  /** Called on every frame, just before the boards are drawn. */
  beforePaint?: () => void;
  /** Shown over the large board. */
  children?: ComponentChildren;
}

/** All the boards of a game, fitted to the room there is. */
export function Arena(props: ArenaProps) {
  const { scene, names, seat: own = null, onlooker, sights, onKey, beforePaint, children } = props;
  const { onPick = (seat) => scene.follow(seat) } = props;
  const { element, size } = useSize();
  const drivers = useMemo(() => new Map<number, FieldDriver>(), []);
  const [, setCast] = useState('');

  useLayoutEffect(() => {
    scene.listener = (seat, notice) => drivers.get(seat)?.hear(notice);
  }, [scene]);

  useAnimationFrame((now) => {
    beforePaint?.();
    for (const driver of drivers.values()) driver.paint(now);
    const { followed, rounds } = scene;
    setCast(JSON.stringify([followed, rounds, seatsInPlay(scene).length, sights?.crossfire]));
  });

  if (!size) return <div class="arena" ref={element} />;

  const { followed, match } = scene;
  const crossfire = sights?.crossfire ?? CALM;
  let cast = followed;
  if (own !== null && (!onlooker || !followed.length)) cast = [own, ...followed];
  else if (own !== null && !match.large) cast = [...followed, own];
  const [main = 0, ...others] = cast;
  const layout = match.large
    ? arrangeLarge(size.width, size.height, others.length, names.length - Number(own !== null))
    : arrange(size.width, size.height, others.length);
  const field = (seat: number) => ({
    ...{ scene, drivers, seat, name: names[seat] },
    target: crossfire.target === seat,
    attacker: crossfire.attackers.includes(seat),
  });
  const pickLabel = sights?.useful ? text().aimAt : text().watchBoard;
  const pickable = layout.rivals !== 'equal' && (!onKey || sights?.useful);

  const rivals = others.length > 0 && (
    <div class="rivals" style={{ '--columns': layout.rivalColumns }}>
      {others.map((other) => (
        <Field
          key={other}
          {...field(other)}
          size={layout.rivals === 'equal' ? 'full' : 'small'}
          cell={layout.rivalCell}
        >
          {pickable && (
            <button
              class="pick"
              aria-label={pickLabel(names[other])}
              onClick={() => onPick(other)}
            />
          )}
        </Field>
      ))}
    </div>
  );

  return (
    <div class="arena" ref={element} data-crowd={layout.crowd?.position}>
      {layout.crowd && <Crowd {...{ scene, names, own, crossfire, onPick }} box={layout.crowd} />}
      <Field
        key={main}
        {...field(main)}
        size={layout.size}
        cell={layout.cell}
        audible
        onKey={onKey}
      >
        {children}
        {layout.rivals === 'tucked' && rivals}
      </Field>
      {layout.rivals !== 'tucked' && rivals}
    </div>
  );
}
