import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useAnimationFrame } from '../../../ui/useAnimationFrame';
import type { Key } from '../engine/keys';
import type { Scene } from '../match/scene';
import { text } from '../text/text';
import { Field, type FieldDriver } from './Field';
import { arrange } from './layout';

interface ArenaProps {
  scene: Scene;
  names: string[];
  /** One's own seat, which is shown large until the viewer picks another. */
  seat?: number | null;
  /** Given while one is playing; it also keeps the view on one's own board. */
  onKey?: (key: Key) => void;
  /** Called on every frame, just before the boards are drawn. */
  beforePaint?: () => void;
  /** Shown over the large board. */
  children?: ComponentChildren;
}

function useSize() {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<DOMRectReadOnly | null>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry.contentRect));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return { element, size };
}

/** All the boards of a game, fitted to the room there is. */
export function Arena({ scene, names, seat, onKey, beforePaint, children }: ArenaProps) {
  const { element, size } = useSize();
  const [picked, setPicked] = useState<number | null>(null);
  const drivers = useMemo(() => new Map<number, FieldDriver>(), []);

  useLayoutEffect(() => {
    scene.listener = (seat, notice) => drivers.get(seat)?.hear(notice);
  }, [scene]);

  useAnimationFrame((now) => {
    beforePaint?.();
    for (const driver of drivers.values()) driver.paint(now);
  });

  if (!size) return <div class="arena" ref={element} />;

  const main = picked ?? seat ?? 0;
  const others = [...names.keys()].filter((other) => other !== main);
  const layout = arrange(size.width, size.height, others.length);
  const field = (seat: number) => ({ scene, drivers, seat, name: names[seat] });

  const rivals = others.length > 0 && (
    <div class="rivals" style={{ '--columns': layout.rivalColumns }}>
      {others.map((other) => (
        <Field
          key={other}
          {...field(other)}
          size={layout.rivals === 'equal' ? 'full' : 'small'}
          cell={layout.rivalCell}
        >
          {!onKey && layout.rivals !== 'equal' && (
            <button
              class="pick"
              aria-label={text().watchBoard(names[other])}
              onClick={() => setPicked(other)}
            />
          )}
        </Field>
      ))}
    </div>
  );

  return (
    <div class="arena" ref={element}>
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
