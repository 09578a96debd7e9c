import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { IconButton } from '../../ui/Icon';
import type { Point } from '../net/net';
import '../styles/drawing.css';
import { text } from '../text/text';
import type { Camera } from './camera';
import { clamp, type Box } from './geometry';
import { pixelOf, Pointers, type Press } from './pointers';

const ZOOM_STEP = 1.3;
const PAN_PIXELS = 60;

export const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface ViewportProps {
  camera: Camera;
  /** The whole of the drawing. */
  box: Box;
  label: string;
  onPress?: Press;
  onHover?: (point: Point) => void;
  /** Sees a key first, and keeps it by preventing its default. */
  onKey?: (event: KeyboardEvent) => void;
  children: ComponentChildren;
}

/** A window on a drawing, which zooms and pans by mouse, touch and keyboard. */
export function Viewport({ camera, box, label, onPress, onHover, onKey, children }: ViewportProps) {
  const frame = useRef<HTMLDivElement>(null);
  const pointers = useMemo(() => new Pointers(camera), [camera]);
  const { corner, scale } = camera.view.value;

  useLayoutEffect(() => {
    const element = frame.current as HTMLDivElement;
    const measure = () => camera.resize(element.clientWidth, element.clientHeight);
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, [camera]);

  function turnWheel(event: WheelEvent): void {
    event.preventDefault();
    // A pinch on a touchpad comes as small turns of the wheel with Ctrl held.
    const turn = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
    camera.zoom(2 ** (-clamp(turn, -120, 120) / 400), pixelOf(event));
  }

  function pressKey(event: KeyboardEvent): void {
    onKey?.(event);
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const way = ARROWS[event.key];
    const { x, y } = camera.middle;
    if (way) {
      const pixel = { x: x - way.x * PAN_PIXELS, y: y - way.y * PAN_PIXELS };
      camera.pin(camera.pointAt(camera.middle), pixel);
    } else if (event.key === '+' || event.key === '=') camera.zoom(ZOOM_STEP);
    else if (event.key === '-') camera.zoom(1 / ZOOM_STEP);
    else if (event.key === '0') camera.fit(box);
    else return;
    event.preventDefault();
  }

  return (
    <div class="viewport" ref={frame}>
      <svg
        role="application"
        aria-label={label}
        tabindex={0}
        onPointerDown={(event) => pointers.press(event, onPress)}
        onPointerMove={(event) => {
          pointers.move(event);
          onHover?.(camera.pointAt(pixelOf(event)));
        }}
        onPointerUp={(event) => pointers.release(event)}
        onPointerCancel={(event) => pointers.cancel(event)}
        onWheel={turnWheel}
        onKeyDown={pressKey}
      >
        <g aria-hidden="true" transform={`scale(${scale}) translate(${-corner.x} ${-corner.y})`}>
          {children}
        </g>
      </svg>
      <div class="zoom">
        <IconButton
          icon="minus"
          label={text().zoomOut}
          onClick={() => camera.zoom(1 / ZOOM_STEP)}
        />
        <IconButton icon="plus" label={text().zoomIn} onClick={() => camera.zoom(ZOOM_STEP)} />
        <IconButton icon="fit" label={text().fit} onClick={() => camera.fit(box)} />
      </div>
    </div>
  );
}
