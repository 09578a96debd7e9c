import { CHAT_RULES, type Terms } from '../api/rooms';
import type { Rooms } from '../games/game';
import { Choice, Select, Toggle } from '../ui/choices';
import { text } from './text';

const LONGEST_NAME = 60;
const MODES = ['everyone', 'winner_stays'] as const;

interface TermsFieldsProps {
  terms: Terms;
  rooms: Rooms;
  isNew: boolean;
  onChange: (changes: Partial<Terms>) => void;
}

export function TermsFields({ terms, rooms: { OptionsForm }, isNew, onChange }: TermsFieldsProps) {
  return (
    <>
      <label class="field">
        <span>{text().name}</span>
        <input
          type="text"
          autocomplete="off"
          maxLength={LONGEST_NAME}
          value={terms.name}
          onInput={(event) => onChange({ name: event.currentTarget.value })}
        />
      </label>
      <OptionsForm
        options={terms.options}
        isNew={isNew}
        onChange={(options) => onChange({ options })}
      />
      <Choice
        label={text().turns}
        options={MODES}
        describe={(option) => text().modes[option]}
        value={terms.mode}
        onChange={(mode) => onChange({ mode })}
      />
      {!isNew && (
        <Select
          label={text().whoChats}
          options={CHAT_RULES}
          describe={(option) => text().chatRules[option]}
          value={terms.chat}
          onChange={(chat) => onChange({ chat })}
        />
      )}
      <Toggle
        label={text().autoStart}
        value={terms.auto_start}
        onChange={(auto_start) => onChange({ auto_start })}
      />
      <Toggle
        label={text().listed}
        value={terms.public}
        onChange={(listed) => onChange({ public: listed })}
      />
    </>
  );
}
