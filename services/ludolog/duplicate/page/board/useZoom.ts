import { useLayoutEffect, useRef, useState } from 'preact/hooks';

const CLOSE_UP = 1.9;
const CLOSEST = 2.6;

const spanOf = ([one, other]: TouchList): number =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

/** A board that grows inside its frame, by a button or a pinch. The browser does the scrolling. */
export function useZoom() {
  const frame = useRef<HTMLDivElement>(null);
  const [scale, setScale] = useState(1);
  const pinch = useRef({ span: 1, scale: 1 });
  /** A point of the board, in fractions of it, and where in the frame it is to stay, in pixels. */
  const pivot = useRef({ across: 0.5, down: 0.5, x: 0, y: 0 });

  useLayoutEffect(() => {
    const { across, down, x, y } = pivot.current;
    const box = frame.current;
    box?.scrollTo(across * box.scrollWidth - x, down * box.scrollHeight - y);
  }, [scale]);

  function pivotOn(clientX: number, clientY: number): void {
    const box = frame.current;
    if (!box) return;
    const { left, top } = box.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top];
    const across = (box.scrollLeft + x) / box.scrollWidth;
    pivot.current = { across, down: (box.scrollTop + y) / box.scrollHeight, x, y };
  }

  function toggle(): void {
    const box = frame.current;
    if (!box) return;
    const aim = box.querySelector('[data-cursor], [data-fresh]') ?? box;
    const { left, top, width, height } = aim.getBoundingClientRect();
    pivotOn(left + width / 2, top + height / 2);
    Object.assign(pivot.current, { x: box.clientWidth / 2, y: box.clientHeight / 2 });
    setScale(scale > 1 ? 1 : CLOSE_UP);
  }

  function onTouchStart({ touches }: TouchEvent): void {
    if (touches.length !== 2) return;
    const [one, other] = touches;
    pinch.current = { span: spanOf(touches), scale };
    pivotOn((one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2);
  }

  function onTouchMove(event: TouchEvent): void {
    if (event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const wanted = (pinch.current.scale * spanOf(event.touches)) / pinch.current.span;
    setScale(Math.max(1, Math.min(CLOSEST, wanted)));
  }

  return { scale, toggle, frame: { ref: frame, onTouchStart, onTouchMove } };
}

export type Zoom = ReturnType<typeof useZoom>;
