import { useState } from 'preact/hooks';
import { t } from '../../../i18n/shell';
import { Choice, Toggle } from '../../../ui/choices';
import { Problem } from '../../../ui/states';
import { useAction } from '../../../ui/useAction';
import type { Mode } from '../engine/modes';
import { STRENGTHS, type Strength } from '../match/wire';
import { opponent } from '../settings';
import { start } from '../start';
import { text } from '../text/text';

const ROOM_MODES: Mode[] = ['versus', 'race'];
const CAPACITIES = [2, 3, 4, 5, 6, 7, 8];

export function RoomForm() {
  const [mode, setMode] = useState<Mode>('versus');
  const [capacity, setCapacity] = useState(2);
  const [botsAsked, setBotsAsked] = useState(0);
  const [listed, setListed] = useState(true);
  const { run, busy, error } = useAction();
  const { strength } = opponent.value;
  const bots = Array<Strength>(Math.min(botsAsked, capacity - 1)).fill(strength);

  return (
    <div class="stack">
      <Choice
        label={text().mode}
        options={ROOM_MODES}
        describe={(option) => text().modes[option]}
        value={mode}
        onChange={setMode}
      />
      <Choice label={text().seats} options={CAPACITIES} value={capacity} onChange={setCapacity} />
      <Choice
        label={text().bots}
        options={[...Array(capacity).keys()]}
        value={bots.length}
        onChange={setBotsAsked}
      />
      {bots.length > 0 && (
        <Choice
          label={text().botStrength}
          options={STRENGTHS}
          describe={(option) => text().strengths[option]}
          value={strength}
          onChange={(strength) => opponent.change({ strength })}
        />
      )}
      <Toggle label={text().listPublicly} value={listed} onChange={setListed} />
      <Problem error={error} />
      <button
        class="button primary"
        aria-busy={busy}
        onClick={() => run(() => start({ mode, capacity, bots, public: listed }))}
      >
        {t().createRoom}
      </button>
    </div>
  );
}
