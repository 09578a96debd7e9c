import { useId } from 'preact/hooks';
import { span, zonedTime } from '../../i18n/format';
import { Select } from '../../ui/choices';

interface Control<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

/** A value that was set by a program may be none of the usual ones, and is offered too. */
export function Among({
  usual,
  ...props
}: Control<number> & { usual: number[]; describe: (value: number) => string }) {
  return (
    <Select {...props} options={[...new Set([...usual, props.value])].sort((a, b) => a - b)} />
  );
}

export function Seconds({
  none = '',
  ...props
}: Control<number> & { usual: number[]; none?: string }) {
  return <Among {...props} describe={(seconds) => (seconds ? span(seconds) : none)} />;
}

/** The browser refuses the form while it is out of range, and says why. */
export function Whole({
  label,
  value,
  onChange,
  min,
  max,
}: Control<number> & { min: number; max: number }) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        required
        {...{ min, max }}
        defaultValue={value}
        onInput={({ currentTarget: input }) =>
          input.validity.valid && onChange(input.valueAsNumber)
        }
      />
    </label>
  );
}

/** As the viewer's clock shows it, to the minute. */
function localTime(time: number): string {
  const shift = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - shift).toISOString().slice(0, 16);
}

/** It says back what it understood, since a change of the clocks skips an hour or repeats one. */
export function Moment({ label, value, onChange }: Control<number>) {
  const id = useId();
  return (
    <div class="field">
      <span>
        <label for={id}>{label}</label>
      </span>
      <input
        id={id}
        type="datetime-local"
        required
        max="9999-12-31T23:59"
        aria-describedby={`${id}-said`}
        defaultValue={localTime(value)}
        onInput={({ currentTarget: input }) =>
          input.value && onChange(new Date(input.value).getTime())
        }
      />
      <small id={`${id}-said`} class="aside">
        {zonedTime(value)}
      </small>
    </div>
  );
}
