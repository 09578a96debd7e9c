import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { readRecord, type LogRecord, type Step } from '../../api/exportFile';
import type { Tagged } from '../../api/types';
import type { Table } from '../../games/game';
import type { Games } from '../../games/registry';
import { t } from '../../i18n/shell';
import type { Links } from '../../moments/links';
import { PastTheEnd } from '../../moments/Moment';
import { useNames } from '../../shell/names';
import { noteInAddress, route } from '../../shell/router';
import { Guard } from '../../ui/Guard';
import { IconButton } from '../../ui/Icon';
import { hashOf, hex } from '../hashes';
import type { FiledGame, Finding } from '../report';
import { text } from '../text';
import { Cause } from './Findings';
import { StepLinks } from './StepLinks';

interface InspectorProps {
  game: FiledGame;
  /** The one that the address names. */
  step?: number;
  /** Of this game. */
  findings: Finding[];
  games: Games;
  links: Links;
  Still?: Table['Still'];
}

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

function Faults({ findings, games }: Pick<InspectorProps, 'findings' | 'games'>) {
  if (!findings.length) return null;
  return (
    <ul class="findings">
      {findings.map((finding) => (
        <li>
          <Cause {...{ finding, games }} />
        </li>
      ))}
    </ul>
  );
}

/** `first` is the number of the first of these steps. */
function Steps({ steps, first, ...props }: InspectorProps & { steps: Step[]; first: number }) {
  const { game, step: asked, findings, games, links } = props;
  const nameOf = useNames([...new Set(steps.flatMap(([, actor]) => actor ?? []))]);
  const list = useRef<HTMLOListElement>(null);
  // Not when the visitor steps back to its record, which would move the controls away.
  const shownFor = useRef<unknown>(null);
  useEffect(() => {
    const marked = list.current?.querySelector('[aria-current]');
    if (!marked || shownFor.current === route.value) return;
    shownFor.current = route.value;
    marked.scrollIntoView({ block: 'nearest' });
  }, [route.value, first]);
  return (
    <ol ref={list} class="steps" tabIndex={0}>
      {steps.map(([, actor, command, events], index) => {
        const step = first + index;
        const faults = findings.filter((finding) => finding.step === step);
        return (
          <li
            key={step}
            class={faults.length ? 'forged' : undefined}
            aria-current={step === asked ? 'step' : undefined}
          >
            <StepLinks game={game.id} {...{ step, links }} />
            <Faults findings={faults} games={games} />
            <p>
              <bdi class="badge">{actor ? nameOf(actor) : text().server}</bdi>{' '}
              <Message message={command} />
            </p>
            {events.map((event) => (
              <p class="event">
                <Message message={event} />
              </p>
            ))}
          </li>
        );
      })}
    </ol>
  );
}

function Facts({ record, stored }: { record: LogRecord; stored: Uint8Array }) {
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
      {record.steps.length === 0 && (
        <p class="aside">{record.notes?.length ? text().onlyNotes : text().takeover}</p>
      )}
    </>
  );
}

/** The steps are counted here, since a forged record may misstate its version. */
function readLog(stored: Uint8Array[]) {
  const records = stored.map(readRecord);
  let count = 0;
  const ends = records.map(({ steps }) => (count += steps.length));
  return { records, ends, steps: records.flatMap(({ steps }) => steps) };
}

/** Steps through a game's records, beside the game's own picture at each. */
export function Inspector(props: InspectorProps) {
  const { game, step, findings, games, links, Still } = props;
  const { records, ends, steps } = useMemo(() => readLog(game.records), [game.records]);
  const recordOf = (step: number) => ends.findIndex((end) => end >= step);
  const asked = Number(route.value.query.get('record') ?? (step ? recordOf(step) : 0));
  const [chosen, setChosen] = useState(asked);
  useLayoutEffect(() => setChosen(asked), [asked, route.value]);
  const last = records.length - 1;
  const number = Math.max(0, Math.min(last, Math.trunc(chosen) || 0));
  const reached = step && recordOf(step) === number ? step : ends[number];
  const events = useMemo(
    () => steps.slice(0, reached).flatMap(([, , , events]) => events),
    [steps, reached],
  );

  // The address follows, so that a record has a link; Safari refuses that many times a second.
  useEffect(() => {
    const record = step && recordOf(step) === number ? undefined : number;
    const timer = setTimeout(() => noteInAddress({ record }), 300);
    return () => clearTimeout(timer);
  }, [number, step]);

  if (step && step > steps.length) {
    return <PastTheEnd steps={steps.length} last={links.audit(game.id, steps.length)} />;
  }
  const first = ends[number] - records[number].steps.length + 1;
  const ofRecord = findings.filter(({ record, step }) => record === number && !step);
  const isFaulty =
    ofRecord.length > 0 || findings.some(({ step }) => step && recordOf(step) === number);
  return (
    <section class="card record-inspector">
      <div class="stepper">
        <h2 aria-live="polite">
          {text().record(number)} <span class="aside">/ {last}</span>{' '}
          {isFaulty && <span class="badge bad">{text().faulty}</span>}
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
      <Guard attempt={reached}>{Still && <Still gameId={game.id} events={events} />}</Guard>
      <div class="stack">
        <Faults findings={ofRecord} games={games} />
        <Guard attempt={number}>
          <Facts record={records[number]} stored={game.records[number]} />
          <Steps {...props} steps={records[number].steps} first={first} />
        </Guard>
      </div>
    </section>
  );
}
