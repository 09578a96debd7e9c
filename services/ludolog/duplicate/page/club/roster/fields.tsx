import { useId } from 'preact/hooks';
import { rosterText } from './text/text';
import { LONGEST_NAME, type Person } from './wire';

interface FieldProps<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
  required?: boolean;
  placeholder?: string;
}

interface TextFieldProps extends FieldProps<string> {
  most?: number;
  suggestions?: string[];
}

export function TextField(props: TextFieldProps) {
  const { label, value, onChange, required, most = LONGEST_NAME, suggestions = [] } = props;
  const list = useId();
  return (
    <>
      <label class="field">
        <span>{label}</span>
        <input
          {...{ value, required }}
          list={suggestions.length ? list : undefined}
          maxLength={most}
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
      {suggestions.length > 0 && (
        <datalist id={list}>
          {suggestions.map((each) => (
            <option key={each} value={each} />
          ))}
        </datalist>
      )}
    </>
  );
}

interface NumberFieldProps extends FieldProps<number | null> {
  min?: number;
  max: number;
}

export function NumberField({ label, value, onChange, min = 1, ...rest }: NumberFieldProps) {
  return (
    <label class="field dup-roster-number">
      <span>{label}</span>
      <input
        type="number"
        inputMode="numeric"
        {...{ min, ...rest }}
        value={value ?? ''}
        onFocus={(event) => event.currentTarget.select()}
        onInput={({ currentTarget: { value } }) => onChange(value ? Number(value) : null)}
      />
    </label>
  );
}

export const categoriesOf = (people: Person[]): string[] =>
  [...new Set(people.map((it) => it.category))].filter(Boolean).sort();

interface PersonFieldsProps {
  person: Person;
  categories: string[];
  onChange: (changes: Partial<Person>) => void;
}

export function PersonFields({ person, categories, onChange }: PersonFieldsProps) {
  const words = rosterText();
  return (
    <>
      <TextField label={words.name} value={person.name} onChange={(name) => onChange({ name })} />
      <div class="dup-roster-fields">
        <TextField
          label={words.category}
          value={person.category}
          suggestions={categories}
          onChange={(category) => onChange({ category })}
        />
        <TextField label={words.club} value={person.club} onChange={(club) => onChange({ club })} />
      </div>
    </>
  );
}

export function Search({ value, onChange }: Pick<FieldProps<string>, 'value' | 'onChange'>) {
  return (
    <label class="field">
      <span>{rosterText().search}</span>
      <input type="search" value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}
