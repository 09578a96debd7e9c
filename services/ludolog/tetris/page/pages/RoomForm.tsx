import { useState } from 'preact/hooks';
import { t } from '@webclient/i18n/shell';
import { roomText } from '@webclient/room/text';
import { Choice, Count, Toggle } from '@webclient/ui/choices';
import { Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import type { Mode } from '../engine/modes';
import { STRENGTHS, type Strength } from '../match/wire';
import { opponent } from '../settings';
import { start } from '../start';
import { text } from '../text/text';

const ROOM_MODES: Mode[] = ['versus', 'race'];
const MOST_SEATS = 100;
const TEAMS = [0, 2, 3, 4];
const ROUNDS = [1, 2, 3, 4, 5];

export function RoomForm() {
  const [mode, setMode] = useState<Mode>('versus');
  const [capacity, setCapacity] = useState(2);
  const [botsAsked, setBotsAsked] = useState(0);
  const [teamsAsked, setTeamsAsked] = useState(0);
  const [rounds, setRounds] = useState(1);
  const [listed, setListed] = useState(true);
  const { run, busy, error } = useAction();
  const { strength } = opponent.value;
  const bots = Array<Strength>(Math.min(botsAsked, capacity - 1)).fill(strength);
  const duel = mode === 'versus' && capacity === 2;
  const teamOptions = TEAMS.filter((teams) => mode === 'versus' && teams < capacity);
  const teams = teamOptions.includes(teamsAsked) ? teamsAsked : 0;
  const options = { mode, capacity, teams, first_to: duel ? rounds : 1, bots, public: listed };

  return (
    <div class="stack">
      <Choice
        label={text().mode}
        options={ROOM_MODES}
        describe={(option) => text().modes[option]}
        value={mode}
        onChange={setMode}
      />
      <Count
        label={roomText().seats}
        min={2}
        max={MOST_SEATS}
        value={capacity}
        onChange={setCapacity}
      />
      {duel && (
        <Choice label={text().roundsToWin} options={ROUNDS} value={rounds} onChange={setRounds} />
      )}
      {teamOptions.length > 1 && (
        <Choice
          label={text().teams}
          options={teamOptions}
          describe={(option) => (option ? String(option) : text().noTeams)}
          value={teams}
          onChange={setTeamsAsked}
        />
      )}
      <Count
        label={text().bots}
        min={0}
        max={capacity - 1}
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
      <button class="button primary" aria-busy={busy} onClick={() => run(() => start(options))}>
        {t().createRoom}
      </button>
    </div>
  );
}
