import { Choice, Count, Select, Toggle } from '@webclient/ui/choices';
import { STANDARD, type Custom, type Rules } from '../engine/custom';
import { text } from '../text/text';
import { differences, presetOf, PRESETS, type Preset } from './presets';

type Named<Type> = { [Name in keyof Rules]: Rules[Name] extends Type ? Name : never }[keyof Rules];

const MOST_ROWS = 20;
const COMBO_STEPS = STANDARD.combo_attack.length;

interface RowsProps {
  label: string;
  rows: number[];
  onChange: (rows: number[]) => void;
}

/** One line of the attack table. */
function Rows({ label, rows, onChange }: RowsProps) {
  function settle(input: HTMLInputElement, index: number): void {
    input.valueAsNumber = Math.max(0, Math.min(MOST_ROWS, Math.round(input.valueAsNumber) || 0));
    onChange(rows.with(index, input.valueAsNumber));
  }
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="attack-rows">
        {rows.map((value, index) => (
          <input
            key={index}
            type="number"
            aria-label={String(index + 1)}
            {...{ min: 0, max: MOST_ROWS, value }}
            onChange={(event) => settle(event.currentTarget, index)}
          />
        ))}
      </div>
    </fieldset>
  );
}

interface RulesFormProps {
  custom: Custom;
  onChange: (custom: Custom) => void;
}

export function RulesForm({ custom, onChange }: RulesFormProps) {
  const rules = { ...STANDARD, ...custom };
  const names = text().ruleNames;
  const preset = presetOf(custom);
  const change = (changes: Custom) => onChange(differences({ ...custom, ...changes }));
  const count = (name: Named<number>, min: number, max: number) => (
    <Count
      {...{ min, max }}
      label={names[name]}
      value={rules[name]}
      onChange={(value) => change({ [name]: value })}
    />
  );
  // The last figure of the combos stands for all longer ones.
  const rows = (name: Named<number[]>, length = rules[name].length) => (
    <Rows
      label={names[name]}
      rows={Array.from({ length }, (_, at) => rules[name].at(at) ?? rules[name].at(-1) ?? 0)}
      onChange={(value) => change({ [name]: value })}
    />
  );

  return (
    <>
      <Select
        label={text().rules}
        options={[...new Set([...(Object.keys(PRESETS) as Preset[]), preset])]}
        describe={(option) => text().presets[option]}
        value={preset}
        onChange={(option) => option === 'custom' || onChange(PRESETS[option])}
      />
      <details class="custom-rules">
        <summary>{text().changeRules}</summary>
        <div class="stack">
          {count('level', 1, 20)}
          {count('rise_after', 1, 3600)}
          {count('rise_every', 0, 600)}
          {count('lock_delay', 6, 300)}
          {count('previews', 0, 5)}
          <Toggle label={names.hold} value={rules.hold} onChange={(hold) => change({ hold })} />
          <Choice
            label={names.spins}
            options={['none', 't', 'all'] as const}
            describe={(option) => text().spins[option]}
            value={rules.spins}
            onChange={(spins) => change({ spins })}
          />
          {rows('clear_attack')}
          {rows('spin_attack')}
          {rows('mini_attack')}
          {rows('combo_attack', Math.max(COMBO_STEPS, rules.combo_attack.length))}
          {count('back_to_back_attack', 0, MOST_ROWS)}
          {count('perfect_attack', 0, MOST_ROWS)}
          {count('garbage_cap', 1, 40)}
          {count('garbage_delay', 12, 300)}
          {count('messiness', 0, 100)}
        </div>
      </details>
      {preset !== 'standard' && <p class="aside">{text().customIsUnranked}</p>}
    </>
  );
}
