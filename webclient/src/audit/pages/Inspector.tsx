import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { eventsOf, readRecord, type LogRecord, type Step } from '../../api/exportFile';
import type { Tagged } from '../../api/types';
import type { Table } from '../../games/game';
import { t } from '../../i18n/shell';
import { noteInAddress, route } from '../../shell/router';
import { Guard } from '../../ui/Guard';
import { IconButton } from '../../ui/Icon';
import { hashOf, hex } from '../hashes';
import { text } from '../text';

function Message({ message: { type, ...fields } }: { message: Tagged }) {
  const readable = (_: string, value: unknown) =>
    value instanceof Uint8Array ? hex(value) : value;
  return (
    <>
      <b>{type}</b>{' '}
      {Object.keys(fields).length > 0 && JSON.stringify(fields, readable, 1).replace(/\s+/g, ' ')}
    </>
  );
}

function StepRow({ step: [, actor, command, events] }: { step: Step }) {
  return (
    <li>
      <p>
        <span class="badge">{actor ?? text().server}</span> <Message message={command} />
      </p>
      {events.map((event) => (
        <p class="event">
          <Message message={event} />
        </p>
      ))}
    </li>
  );
}

function Details({ record, stored }: { record: LogRecord; stored: Uint8Array }) {
  return (
    <>
      <dl class="facts">
        <dt>{text().time}</dt>
        <dd>{new Date(record.time).toISOString()}</dd>
        <dt>{text().hash}</dt>
        <dd>{hashOf(stored)}</dd>
        <dt>{text().previous}</dt>
        <dd>{hex(record.previous) || '–'}</dd>
      </dl>
      {record.steps.length === 0 && <p class="aside">{text().takeover}</p>}
      <ol class="steps" tabIndex={0}>
        {record.steps.map((step) => (
          <StepRow step={step} />
        ))}
      </ol>
    </>
  );
}

/** Steps through a game's records, beside the game's own picture at each. */
export function Inspector({ stored, Still }: { stored: Uint8Array[]; Still?: Table['Still'] }) {
  const records = useMemo(() => stored.map(readRecord), [stored]);
  const asked = Number(route.value.query.get('record'));
  const [chosen, setChosen] = useState(asked);
  useLayoutEffect(() => setChosen(asked), [asked]);
  const last = records.length - 1;
  const number = Math.max(0, Math.min(last, Math.trunc(chosen) || 0));
  const events = useMemo(() => eventsOf(records.slice(0, number + 1)), [records, number]);

  // The address follows, so that a record has a link; Safari refuses that many times a second.
  useEffect(() => {
    const timer = setTimeout(() => noteInAddress({ record: number }), 300);
    return () => clearTimeout(timer);
  }, [number]);

  return (
    <section class="card record-inspector">
      <div class="stepper">
        <h2 aria-live="polite">
          {text().record(number)} <span class="aside">/ {last}</span>
        </h2>
        <IconButton icon="back" label={t().previous} onClick={() => setChosen(number - 1)} />
        <input
          type="range"
          aria-label={text().records}
          max={last}
          value={number}
          onInput={(event) => setChosen(event.currentTarget.valueAsNumber)}
        />
        <IconButton icon="forward" label={t().next} onClick={() => setChosen(number + 1)} />
      </div>
      <Guard attempt={number}>{Still && <Still gameId={records[0].game} events={events} />}</Guard>
      <div class="stack">
        <Guard attempt={number}>
          <Details record={records[number]} stored={stored[number]} />
        </Guard>
      </div>
    </section>
  );
}
