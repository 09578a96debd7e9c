import type { OptionsFormProps } from '@webclient/games/game';
import { roomText } from '@webclient/room/text';
import { Choice, Count, Toggle } from '@webclient/ui/choices';
import type { Mode } from '../engine/modes';
import { STRENGTHS, type Options, type Strength } from '../match/wire';
import { opponent } from '../settings';
import { text } from '../text/text';
import { RulesForm } from './RulesForm';

const ROOM_MODES: Mode[] = ['versus', 'race'];
const MOST_SEATS = 100;
const TEAMS = [0, 2, 3, 4];
const MOST_ROUNDS = 15;

/** Leaves out whatever the mode or the number of seats has ruled out. */
function possible({ mode, capacity = 2, teams = 0, bots, ...rest }: Options): Options {
  const seats = { mode, capacity, ...(bots && { bots: bots.slice(0, capacity - 1) }) };
  if (mode !== 'versus') return seats;
  const { first_to, win_by, custom } = rest;
  return { ...seats, teams: teams < capacity ? teams : 0, first_to, win_by, custom };
}

export function OptionsForm({ options: given, isNew, onChange }: OptionsFormProps) {
  const options: Options = { mode: 'versus', ...given };
  const { mode, capacity = 2, teams = 0, first_to = 1, win_by, custom = {}, bots = [] } = options;
  const change = (changes: Partial<Options>) => onChange(possible({ ...options, ...changes }));
  const seatBots = (count: number, strength = opponent.value.strength) =>
    change({ bots: Array<Strength>(count).fill(strength) });

  return (
    <>
      <Choice
        label={text().mode}
        options={ROOM_MODES}
        describe={(option) => text().modes[option]}
        value={mode}
        onChange={(mode) => change({ mode })}
      />
      <Count
        label={roomText().seats}
        min={2}
        max={MOST_SEATS}
        value={capacity}
        onChange={(capacity) => change({ capacity })}
      />
      {isNew && (
        <Count
          label={text().bots}
          min={0}
          max={capacity - 1}
          value={bots.length}
          onChange={seatBots}
        />
      )}
      {bots.length > 0 && (
        <Choice
          label={text().botStrength}
          options={STRENGTHS}
          describe={(option) => text().strengths[option]}
          value={bots[0]}
          onChange={(strength) => {
            opponent.change({ strength });
            seatBots(bots.length, strength);
          }}
        />
      )}
      {mode === 'versus' && (
        <>
          {capacity > 2 && (
            <Choice
              label={text().teams}
              options={TEAMS.filter((option) => option < capacity)}
              describe={(option) => (option ? String(option) : text().noTeams)}
              value={teams}
              onChange={(teams) => change({ teams })}
            />
          )}
          <Count
            label={text().roundsToWin}
            min={1}
            max={MOST_ROUNDS}
            value={first_to}
            onChange={(first_to) => change({ first_to })}
          />
          {first_to > 1 && (
            <Toggle
              label={text().winByTwo}
              value={win_by === 2}
              onChange={(byTwo) => change({ win_by: byTwo ? 2 : 1 })}
            />
          )}
          <RulesForm custom={custom} onChange={(custom) => change({ custom })} />
        </>
      )}
    </>
  );
}
