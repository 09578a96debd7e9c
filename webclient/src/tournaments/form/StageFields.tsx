import { Select, Toggle } from '../../ui/choices';
import type { Discipline, Stage } from '../api';
import { text } from '../text/text';
import { isElimination } from '../text/wording';
import { Among, Seconds, Whole } from './fields';
import { MOST_ENTRANTS } from './presets';

const upTo = (most: number) => Array.from({ length: most }, (_, index) => index + 1);
const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const ARENA_SECONDS = [
  ...[5, 10, 20, 30, 45, 90].map((n) => n * MINUTE),
  ...[1, 2, 3, 6, 12].map((n) => n * HOUR),
];
const CONTEST_SECONDS = [...ARENA_SECONDS, ...[1, 2, 3, 7, 14, 31].map((n) => n * DAY)];

interface StageFieldsProps {
  stage: Stage;
  discipline: Discipline | undefined;
  isTopCut: boolean;
  onChange: (changes: Partial<Stage>) => void;
}

export function StageFields({ stage, discipline, isTopCut, onChange }: StageFieldsProps) {
  const { format } = stage;
  const words = text().form;
  const bound = <Key extends keyof Stage>(key: Key) => ({
    value: stage[key],
    onChange: (value: Stage[Key]) => onChange({ [key]: value }),
  });
  /** For a setting whose null the list shows as 0. */
  const optional = (key: 'rounds' | 'final_first_to') => ({
    value: stage[key] ?? 0,
    usual: [0, ...upTo(15)],
    onChange: (value: number) => onChange({ [key]: value || null }),
  });
  return (
    <>
      <div class="tournament-fields">
        {isTopCut && isElimination(stage) && (
          <Select
            label={words.format}
            options={['single', 'double'] as const}
            describe={(format) => text().formats[format]}
            {...bound('format')}
          />
        )}
        {format !== 'contest' && (
          <Among
            label={words.length}
            usual={upTo(15)}
            describe={words.firstTo}
            {...bound('first_to')}
          />
        )}
        {(isElimination(stage) || format === 'heats') && (
          <Among
            label={words.finalLength}
            describe={(wins) => (wins ? words.firstTo(wins) : words.sameLength)}
            {...optional('final_first_to')}
          />
        )}
        {format === 'swiss' && (
          <Among
            label={words.rounds}
            describe={(rounds) => String(rounds || words.enoughRounds)}
            {...optional('rounds')}
          />
        )}
        {format === 'round-robin' && (
          <Whole label={words.groups} min={1} max={256} {...bound('groups')} />
        )}
        {format === 'heats' && (
          <Whole
            label={words.heatSize}
            min={3}
            max={Math.min(discipline?.most ?? 100, 100)}
            {...bound('heat_size')}
          />
        )}
        {(format === 'arena' || format === 'contest') && (
          <Seconds
            label={words.lasts}
            usual={format === 'arena' ? ARENA_SECONDS : CONTEST_SECONDS}
            {...bound('seconds')}
          />
        )}
        {format === 'contest' && (
          <Whole label={words.attempts} min={1} max={20} {...bound('attempts')} />
        )}
        {stage.advance !== null && (
          <Whole
            label={words.advance}
            min={2}
            max={MOST_ENTRANTS}
            {...bound('advance')}
            value={stage.advance}
          />
        )}
      </div>
      {format === 'single' && <Toggle label={words.thirdPlace} {...bound('third_place')} />}
      {format === 'double' && <Toggle label={words.reset} {...bound('reset')} />}
    </>
  );
}
