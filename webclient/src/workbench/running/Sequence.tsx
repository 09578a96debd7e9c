import { useLayoutEffect, useRef } from 'preact/hooks';
import { number } from '../../i18n/format';
import { net } from '../desk/desk';
import { shortName } from '../drawing/captions';
import { nameOf } from '../net/net';
import { text } from '../text/text';
import { run, stopAtStep } from './runner';

const SHOWN_EACH_WAY = 40;

/** The firings so far, then those that lie ahead. Each is a way to its own moment. */
export function Sequence() {
  const { sequence, fired } = run.value;
  const list = useRef<HTMLOListElement>(null);
  const first = Math.max(0, fired - SHOWN_EACH_WAY);
  useLayoutEffect(() => {
    const present = list.current?.querySelector<HTMLElement>('[aria-current]');
    list.current?.scrollTo(0, (present?.offsetTop ?? 0) - list.current.clientHeight / 2);
  }, [sequence, fired]);

  return (
    <section class="stack close" aria-label={text().sequence}>
      <h2>
        {text().sequence}{' '}
        <span class="badge">
          {number(fired)}
          {fired < sequence.length && ` / ${number(sequence.length)}`}
        </span>
      </h2>
      {!sequence.length && <p class="aside">{text().nothingFired}</p>}
      <ol class="chips sequence" ref={list}>
        {sequence.slice(first, fired + SHOWN_EACH_WAY).map((id, n) => {
          const step = first + n + 1;
          return (
            <li key={step} class={step > fired ? 'ahead' : 'fired'}>
              <button
                title={`${step}. ${nameOf(net.value, id)}`}
                aria-current={step === fired ? 'step' : undefined}
                onClick={() => stopAtStep(step)}
              >
                {shortName(net.value, id)}
              </button>
            </li>
          );
        })}
      </ol>
      {sequence.length > SHOWN_EACH_WAY && (
        <input
          type="range"
          aria-label={text().step}
          max={sequence.length}
          value={fired}
          onInput={(event) => stopAtStep(event.currentTarget.valueAsNumber)}
        />
      )}
    </section>
  );
}
