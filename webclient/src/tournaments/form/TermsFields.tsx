import { useMemo } from 'preact/hooks';
import { modeName, type Games } from '../../games/registry';
import { span } from '../../i18n/format';
import { Select, Toggle } from '../../ui/choices';
import type { Discipline, Seeding, Stage, Terms } from '../api';
import { text } from '../text/text';
import { describeStage, formatsName, gameTitle } from '../text/wording';
import { Among, Moment, Seconds, Whole } from './fields';
import { fits, MOST_ENTRANTS, presetsOf, withPreset, type Preset } from './presets';
import { StageFields } from './StageFields';

export interface TermsProps {
  terms: Terms;
  games: Games;
  disciplines: Discipline[];
  onChange: (changes: Partial<Terms>) => void;
}

const disciplineOf = ({ terms, disciplines }: TermsProps, { discipline }: Stage) =>
  disciplines.find(({ game, name }) => game === terms.game && name === discipline);

export const kindsPlayable = (games: Games, disciplines: Discipline[]): string[] =>
  Object.keys(games).filter((kind) => presetsOf(disciplines, kind).length);

export function MainTerms(props: TermsProps) {
  const { terms, games, disciplines, onChange } = props;
  const words = text().form;
  const presets = useMemo(() => presetsOf(disciplines, terms.game), [terms.game]);
  const preset = presets.find((each) => fits(each, terms));
  const hasRivalDisciplines =
    disciplines.filter((it) => it.game === terms.game && !it.solo).length > 1;

  function describe(preset: Preset | undefined): string {
    if (!preset) return formatsName(terms.stages.map(({ format }) => format));
    const { formats, discipline } = preset;
    const name =
      formats.length > 1 ? words.withTopCut(formats[0] === 'swiss') : formatsName(formats);
    const isNamed = discipline.solo || hasRivalDisciplines;
    return isNamed ? `${name} · ${modeName(games[terms.game], discipline.name)}` : name;
  }

  const changeStage = (index: number, changes: Partial<Stage>) =>
    onChange({ stages: terms.stages.map((it, at) => (at === index ? { ...it, ...changes } : it)) });

  return (
    <>
      <div class="tournament-fields">
        <Select
          label={words.game}
          options={kindsPlayable(games, disciplines)}
          describe={(kind) => gameTitle(games, kind)}
          value={terms.game}
          onChange={(kind) => onChange(withPreset(terms, presetsOf(disciplines, kind)[0]))}
        />
        <Select
          label={words.format}
          options={preset ? presets : [preset, ...presets]}
          describe={describe}
          value={preset}
          onChange={(chosen) => chosen && onChange(withPreset(terms, chosen))}
        />
      </div>
      {terms.stages.map((stage, index) => (
        <fieldset key={`${terms.game} ${describe(preset)} ${index}`} class="stack tournament-stage">
          <legend>
            {terms.stages.length > 1
              ? words.stage(index + 1, text().formats[stage.format])
              : text().formats[stage.format]}
          </legend>
          <StageFields
            stage={stage}
            discipline={disciplineOf(props, stage)}
            isTopCut={index > 0}
            onChange={(changes) => changeStage(index, changes)}
          />
          <p class="aside">{describeStage(stage, games, terms.game)}</p>
        </fieldset>
      ))}
      <Moment
        label={words.starts}
        value={terms.starts_at}
        onChange={(starts_at) => onChange({ starts_at })}
      />
    </>
  );
}

export function FurtherTerms(props: TermsProps) {
  const { terms, onChange } = props;
  const words = text().form;
  const isRated = disciplineOf(props, terms.stages[0])?.rated;
  const bound = <Key extends keyof Terms>(key: Key) => ({
    value: terms[key],
    onChange: (value: Terms[Key]) => onChange({ [key]: value }),
  });
  return (
    <>
      <Toggle label={words.byInvitation} {...bound('by_invitation')} />
      <Toggle label={words.signed} {...bound('signed')} />
      <div class="tournament-fields">
        <Whole label={words.capacity} min={2} max={MOST_ENTRANTS} {...bound('capacity')} />
        <Select<Seeding>
          label={text().seeding.title}
          options={isRated ? ['draw', 'rating', 'hand'] : ['draw', 'hand']}
          describe={(seeding) => words.seedings[seeding]}
          {...bound('seeding')}
        />
        <Among
          label={words.checkIn}
          usual={[0, 5, 10, 15, 30, 60, 120, 1440]}
          describe={(minutes) => (minutes ? words.before(span(minutes * 60)) : words.none)}
          {...bound('check_in_minutes')}
        />
        <Seconds
          label={words.grace}
          usual={[30, 60, 120, 180, 300, 600, 900, 1500]}
          {...bound('grace_seconds')}
        />
        <Seconds
          label={words.delay}
          usual={[0, 10, 30, 60, 120, 300, 600]}
          none={words.none}
          {...bound('delay_seconds')}
        />
        <Seconds
          label={words.appeal}
          usual={[0, 120, 600, 1800, 3600, 86_400]}
          none={words.none}
          {...bound('appeal_seconds')}
        />
      </div>
    </>
  );
}
