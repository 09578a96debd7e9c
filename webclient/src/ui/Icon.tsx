const STROKES = {
  aim: 'M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM12 2v6M12 16v6M2 12h6M16 12h6',
  attacker: 'M4 6h16l-8 13z',
  back: 'M15 5l-7 7 7 7',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5',
  chat: 'M4 5h16v11h-9l-4 4v-4H4z',
  check: 'M5 13l4.5 4.5L19 7',
  clockwise: 'M19.5 13a7.5 7.5 0 1 1-3-7l3 2.5M20 4v5h-5',
  anticlockwise: 'M4.5 13a7.5 7.5 0 1 0 3-7l-3 2.5M4 4v5h5',
  close: 'M6 6l12 12M18 6L6 18',
  down: 'M5 9l7 7 7-7',
  drop: 'M7 4l5 5 5-5M7 10l5 5 5-5M5 20h14',
  expand: 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5',
  flag: 'M6 21V4h12l-3 4.5 3 4.5H6',
  forward: 'M9 5l7 7-7 7',
  link: 'M9.5 14.5l5-5M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11',
  muted: 'M4 9.5v5h3l5 4v-13l-5 4zM16 9.5l5 5M21 9.5l-5 5',
  net: 'M6 8.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM9.5 12H17M17 6h4v12h-4z',
  pause: 'M8.5 5v14M15.5 5v14',
  person: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM5 20c1-5.5 13-5.5 14 0',
  people:
    'M9 5a3.2 3.2 0 1 0 0 6.4A3.2 3.2 0 0 0 9 5zM3 19c1-5 11-5 12 0M15.5 5.2a3.2 3.2 0 0 1 0 6M18 15.5c1.6.7 2.7 1.8 3 3.5',
  qr: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2M20 14v2M14 20v-2M18 20h2',
  shield: 'M12 3l7.5 3v5.5c0 4.5-3 8-7.5 9.5-4.5-1.5-7.5-5-7.5-9.5V6z',
  play: 'M8 5v14l11-7z',
  robot: 'M5 9h14v10H5zM12 9V5M9.5 13v1.5M14.5 13v1.5M2 13v2M22 13v2',
  send: 'M4 12h15M13 6l6 6-6 6',
  shuffle: 'M3 7h4l8 10h6M3 17h4l2-2.5M13 9.5L15 7h6M18 4l3 3-3 3M18 14l3 3-3 3',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  trophy:
    'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3 1.5 5 3.5 5M17 6h3.5c0 3-1.5 5-3.5 5M12 15v5M8 20h8',
  sound: 'M4 9.5v5h3l5 4v-13l-5 4zM16 9c1.5 1.5 1.5 4.5 0 6M19 6.5c3 3 3 8 0 11',
  undo: 'M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3',
  up: 'M5 15l7-7 7 7',
  zoomIn: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L21 21M8 10.5h5M10.5 8v5',
  zoomOut: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L21 21M8 10.5h5',
  waiting: 'M5 12h.01M12 12h.01M19 12h.01',
  arc: 'M5 19L19 5M10 5h9v9',
  bin: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13',
  copy: 'M9 9h11v11H9zM15 5V4H4v11h1',
  first: 'M6 5v14M18 5l-7 7 7 7',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  inhibitor: 'M4 20l9-9M16 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8z',
  layout: 'M9 3h6v5H9zM3 16h6v5H3zM15 16h6v5h-6zM12 8v4M6 16v-4h12v4',
  minus: 'M5 12h14',
  place: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16z',
  plus: 'M5 12h14M12 5v14',
  pointer: 'M6 3.5l13 9-6.5 1.5L9 20z',
  question: 'M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3M12 19.5h.01',
  redo: 'M15 4l5 5-5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H13',
  token:
    'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 10.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3zM12 12h.01',
  transition: 'M5 5h14v14H5z',
  widen: 'M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4',
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  pressed?: boolean;
  disabled?: boolean;
}

export function IconButton({ icon, label, onClick, pressed, disabled }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      aria-pressed={pressed}
      disabled={disabled}
      title={label}
      onClick={onClick}
      // If a click left the focus here, a hard drop just after the game's end would press it again.
      onMouseDown={(event) => event.preventDefault()}
    >
      <Icon name={icon} />
    </button>
  );
}
