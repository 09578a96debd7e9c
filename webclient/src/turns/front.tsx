/** A turn-based game's parts of the home page, the lobby and the rules. */

import { useState } from 'preact/hooks';
import type { Plugin } from '../api/types';
import type { Rooms } from '../games/game';
import { roomText } from '../room/text';
import { startGame, startRoom } from '../shell/play';
import { to } from '../shell/router';
import { Count } from '../ui/choices';
import { Icon } from '../ui/Icon';
import { Problem } from '../ui/states';
import { useAction } from '../ui/useAction';
import type { Page } from './page';
import { text } from './text';

interface FrontProps {
  plugin: Plugin;
  page: Page;
}

interface SeatCountProps {
  plugin: Plugin;
  capacity: number;
  onChange: (capacity: number) => void;
}

function SeatCount({ plugin: { fewest, most }, capacity, onChange }: SeatCountProps) {
  if (most === fewest) return null;
  return (
    <Count label={roomText().seats} min={fewest} max={most} value={capacity} onChange={onChange} />
  );
}

export const roomsOf = (plugin: Plugin, title: () => string): Rooms => ({
  usual: { capacity: plugin.fewest },
  OptionsForm: ({ options, onChange }) => (
    <SeatCount
      plugin={plugin}
      capacity={(options as { capacity?: number }).capacity ?? plugin.fewest}
      onChange={(capacity) => onChange({ ...options, capacity })}
    />
  ),
  describe: () => [title()],
  seating: () => ({}),
});

export function Launcher({ plugin, page }: FrontProps) {
  const { run, busy, error } = useAction();
  const [capacity, setCapacity] = useState(plugin.fewest);
  const does = (work: () => Promise<void>) => ({ 'aria-busy': busy, onClick: () => run(work) });
  const playBots = () => startGame(plugin.kind, { capacity, bots: capacity - 1, ready: true });
  const opensRoom = (listed: boolean) =>
    does(() => startRoom({ game: plugin.kind, options: { capacity }, public: listed }));
  const { title, blurb } = page.text();
  return (
    <section class="launcher turn-launcher night" aria-label={title}>
      <div>
        <h2>{title}</h2>
        <p>{blurb}</p>
      </div>
      <div class="turn-ways">
        <SeatCount {...{ plugin, capacity }} onChange={setCapacity} />
        {plugin.has_bot && (
          <button class="button primary" {...does(playBots)}>
            <Icon name="robot" />
            {roomText().playBot}
          </button>
        )}
        <button class={plugin.has_bot ? 'button' : 'button primary'} {...opensRoom(false)}>
          <Icon name="link" />
          {roomText().inviteFriend}
        </button>
        <button class="button" {...opensRoom(true)}>
          <Icon name="person" />
          {text().publicRoom}
        </button>
        <a class="button" href={to.queue(`${plugin.kind}-ranked`)}>
          <Icon name="trophy" />
          {text().ranked}
        </a>
      </div>
      <Problem error={error} />
    </section>
  );
}

export function Help({ page }: { page: Page }) {
  const { title, help } = page.text();
  return (
    <section class="card stack full-width">
      <h2>{title}</h2>
      {help.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <p>{text().commonRules}</p>
    </section>
  );
}
