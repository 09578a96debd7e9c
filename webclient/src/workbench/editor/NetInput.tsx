import { useRef, useState } from 'preact/hooks';
import { edit, net } from '../desk/desk';
import { complain } from '../desk/notice';
import type { Net } from '../net/net';

/** The change that some typing asks for, or why it cannot be made. */
export type Reading = ((net: Net) => Net) | string;

interface NetInputProps {
  value: string;
  read: (typed: string) => Reading;
  id?: string;
  'aria-label'?: string;
  placeholder?: string;
  maxLength?: number;
  inputMode?: 'numeric';
  tabIndex?: number;
}

/** A field that changes the net at each key. What is typed in one visit is undone as one step. */
export function NetInput({ value, read, ...attributes }: NetInputProps) {
  const [typing, setTyping] = useState<{ typed: string; net: Net; fault?: string } | null>(null);
  const visit = useRef({ valueBefore: value });
  const current = typing?.net === net.peek() ? typing : null;

  function type(typed: string): void {
    const reading = read(typed);
    const fault = typeof reading === 'string' ? reading : undefined;
    // A mistyped 1.5 must not leave the 1 that it began with.
    const change = fault ? read(visit.current.valueBefore) : reading;
    const needless = fault && value === visit.current.valueBefore;
    if (typeof change !== 'string' && !needless) edit(change, visit.current);
    setTyping({ typed, net: net.peek(), fault });
  }

  function leave(): void {
    if (current?.fault) complain(current.fault);
    setTyping(null);
  }

  return (
    <input
      {...attributes}
      class="net-input"
      autocomplete="off"
      spellcheck={false}
      value={current?.typed ?? value}
      aria-invalid={!!current?.fault}
      onFocus={(event) => {
        visit.current = { valueBefore: value };
        event.currentTarget.select();
      }}
      onInput={(event) => type(event.currentTarget.value)}
      onKeyDown={(event) => event.key === 'Enter' && leave()}
      onBlur={leave}
    />
  );
}
