/** Controls that act as soon as they change. */

import { useId } from 'preact/hooks';

interface Control<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

interface ChoiceProps<T> extends Control<T> {
  options: readonly T[];
  describe?: (option: T) => string;
}

export function Choice<T>({ label, value, onChange, options, describe = String }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segments">
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {describe(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** For more options than fit side by side. */
export function Select<T>({ label, value, onChange, options, describe = String }: ChoiceProps<T>) {
  const id = useId();
  return (
    <div class="field">
      <span>
        <label for={id}>{label}</label>
      </span>
      <select
        id={id}
        value={options.indexOf(value)}
        onChange={(event) => onChange(options[Number(event.currentTarget.value)])}
      >
        {options.map((option, index) => (
          <option key={index} value={index}>
            {describe(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Toggle({ label, value, onChange }: Control<boolean>) {
  return (
    <label class="toggle">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      {label}
    </label>
  );
}

interface SliderProps extends Control<number> {
  min: number;
  max: number;
  step?: number;
  reading: string;
}

export function Slider({ label, value, onChange, min, max, step, reading }: SliderProps) {
  return (
    <label class="field slider">
      <span>{label}</span>
      <b aria-hidden="true">{reading}</b>
      <input
        type="range"
        {...{ min, max, step, value }}
        aria-valuetext={reading}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

/** A whole number from a wide range: slide to get near, or type it. */
export function Count({ label, value, onChange, min, max }: Omit<SliderProps, 'reading'>) {
  function settle(input: HTMLInputElement): void {
    const typed = Math.round(input.valueAsNumber);
    const settled = Number.isNaN(typed) ? value : Math.max(min, Math.min(max, typed));
    input.valueAsNumber = settled;
    onChange(settled);
  }

  return (
    <label class="field count">
      <span>{label}</span>
      <input
        type="number"
        {...{ min, max, value }}
        onChange={(event) => settle(event.currentTarget)}
      />
      <input
        type="range"
        tabIndex={-1}
        aria-hidden="true"
        {...{ min, max, value }}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}
