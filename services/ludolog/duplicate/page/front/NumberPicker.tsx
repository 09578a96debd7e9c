import { signed } from '../text/figures';
import { text } from '../text/text';
import { NUMBERED_GAMES } from '../wire';
import { setup } from './setup';

function pick(wanted: number): number {
  const number = Math.max(1, Math.min(NUMBERED_GAMES, Math.round(wanted) || setup.value.number));
  setup.change({ number });
  return number;
}

export function NumberPicker() {
  const { number } = setup.value;
  const step = (by: number) => (
    <button class="button" onClick={() => pick(number + by)}>
      {signed(by)}
    </button>
  );
  return (
    <div class="dup-number">
      {step(-10)}
      {step(-1)}
      <input
        type="number"
        aria-label={text().gameNumber}
        min={1}
        max={NUMBERED_GAMES}
        value={number}
        onChange={({ currentTarget: input }) => (input.valueAsNumber = pick(input.valueAsNumber))}
      />
      {step(1)}
      {step(10)}
    </div>
  );
}
