import type { Figure } from './figure';

export function Shapes({ of }: { of: Figure }) {
  return of.shapes.map(({ path, fill = 'none', stroke, width }) => (
    <path d={path} fill={fill} stroke={stroke} stroke-width={width} />
  ));
}

/** A figure in a page. Without a `label` it is only an ornament. */
export function Picture({ of, label }: { of: Figure; label?: string }) {
  const { reach } = of;
  return (
    <svg
      class="td-picture"
      viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <Shapes of={of} />
    </svg>
  );
}
