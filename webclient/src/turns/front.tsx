/** A turn-based game's parts of the home page, the lobby and the rules. */

import { useState } from 'preact/hooks';
import type { Plugin } from '../api/types';
import { roomText } from '../room/text';
import { startGame } from '../shell/play';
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

function useOpening({ kind, fewest, most }: Plugin) {
  const { run, busy, error } = useAction();
  const [capacity, setCapacity] = useState(fewest);
  return {
    capacity,
    error,
    seatCount: most > fewest && (
      <Count
        label={roomText().seats}
        min={fewest}
        max={most}
        value={capacity}
        onChange={setCapacity}
      />
    ),
    opens: (options: object) => ({
      'aria-busy': busy,
      onClick: () => run(() => startGame(kind, { capacity, ...options })),
    }),
  };
}

export function Launcher({ plugin, page }: FrontProps) {
  const { capacity, error, seatCount, opens } = useOpening(plugin);
  const { title, blurb } = page.text();
  return (
    <section class="launcher turn-launcher night" aria-label={title}>
      <div>
        <h2>{title}</h2>
        <p>{blurb}</p>
      </div>
      <div class="turn-ways">
        {seatCount}
        {plugin.has_bot && (
          <button class="button primary" {...opens({ bots: capacity - 1, ready: true })}>
            <Icon name="robot" />
            {roomText().playBot}
          </button>
        )}
        <button class={plugin.has_bot ? 'button' : 'button primary'} {...opens({})}>
          <Icon name="link" />
          {roomText().inviteFriend}
        </button>
        <button class="button" {...opens({ public: true })}>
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

export function RoomForm({ plugin, page }: FrontProps) {
  const { error, seatCount, opens } = useOpening(plugin);
  const { title } = page.text();
  return (
    <div class="stack" role="group" aria-label={title}>
      <button class="button" {...opens({ public: true })}>
        {title} · {text().publicRoom}
      </button>
      {seatCount}
      <Problem error={error} />
    </div>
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
