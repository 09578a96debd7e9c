/** The options of a game. Those that are given no value change the player's usual one. */

import { useEffect } from 'preact/hooks';
import { Choice } from '@webclient/ui/choices';
import { clockName, lexiconName } from '../text/figures';
import { text } from '../text/text';
import { CLOCKS, FORMULAS, type Formula, type Seconds } from '../wire';
import { NotOds } from './NotOds';
import { PACES, setup, type Pace } from './setup';
import { useLexicons } from './useLexicons';

interface Bound<T> {
  value?: T;
  onChange?: (value: T) => void;
}

export function FormulaChoice({
  value = setup.value.formula,
  onChange = (formula) => setup.change({ formula }),
}: Bound<Formula>) {
  return (
    <div class="dup-thirds">
      <Choice
        label={text().formula}
        options={FORMULAS}
        describe={(option) => text().formulas[option]}
        {...{ value, onChange }}
      />
    </div>
  );
}

export function ClockChoice({
  value = setup.value.seconds,
  onChange = (seconds) => setup.change({ seconds }),
}: Bound<Seconds>) {
  return (
    <Choice label={text().clock} options={CLOCKS} describe={clockName} {...{ value, onChange }} />
  );
}

export function PaceChoice({
  value = setup.value.pace,
  onChange = (pace) => setup.change({ pace }),
}: Bound<Pace>) {
  return (
    <div>
      <Choice
        label={text().pace}
        options={PACES}
        describe={(option) => text().paces[option]}
        {...{ value, onChange }}
      />
      <p class="aside">{text().pacesWhy[value]}</p>
    </div>
  );
}

export function LexiconChoice({
  value = setup.value.lexicon,
  onChange = (lexicon) => setup.change({ lexicon }),
}: Bound<string>) {
  const names = useLexicons().got?.value.map(({ name }) => name) ?? [value];
  // The server's owner may have removed the one that was last used.
  useEffect(() => {
    if (!names.includes(value)) onChange(names[0]);
  }, [names.join()]);
  return (
    <div>
      <Choice
        label={text().lexicon}
        options={names}
        describe={lexiconName}
        {...{ value, onChange }}
      />
      <NotOds lexicon={value} />
    </div>
  );
}
