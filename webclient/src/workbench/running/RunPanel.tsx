import { useLayoutEffect, useRef } from 'preact/hooks';
import { number } from '../../i18n/format';
import { t } from '../../i18n/shell';
import { Icon, IconButton } from '../../ui/Icon';
import { net } from '../desk/desk';
import { NodeLink, NodeName, Some } from '../editor/lists';
import { labelOf } from '../net/net';
import { text } from '../text/text';
import { demonstration, enabled, playing, run, stopAndFire, stopAtStep } from './runner';
import { Sequence } from './Sequence';
import { usePlayback } from './usePlayback';

function toggle(way: 'sequence' | 'chance'): void {
  const starting = playing.value !== way;
  const { fired, sequence } = run.value;
  if (starting && way === 'sequence' && fired === sequence.length) stopAtStep(0);
  playing.value = starting ? way : null;
}

function Controls() {
  const { fired, sequence } = run.value;
  const replaying = playing.value === 'sequence';
  return (
    <div class="run-controls">
      <IconButton
        icon="first"
        label={text().restart}
        disabled={!fired}
        onClick={() => stopAtStep(0)}
      />
      <button class="button" disabled={!fired} onClick={() => stopAtStep(fired - 1)}>
        {text().rollBack}
      </button>
      <IconButton
        icon="forward"
        label={text().stepOn}
        disabled={fired === sequence.length}
        onClick={() => stopAtStep(fired + 1)}
      />
      <IconButton
        icon={replaying ? 'pause' : 'play'}
        label={replaying ? t().pause : text().playSequence}
        disabled={!sequence.length}
        onClick={() => toggle('sequence')}
      />
      <button class="button" disabled={!enabled.value.length} onClick={() => toggle('chance')}>
        {playing.value === 'chance' ? text().stop : text().atRandom}
      </button>
    </div>
  );
}

function Claim() {
  const shown = demonstration.value;
  if (!shown) return null;
  const { sequence, loop = [] } = shown;
  return (
    <p class="claim">
      {shown.claim()} {loop.length > 0 && text().loopFrom(sequence.length + 1, loop.length)}
      {!sequence.length && !loop.length && text().atTheStart}
    </p>
  );
}

function Enabled() {
  const section = useRef<HTMLElement>(null);
  const hadFocus = section.current?.contains(document.activeElement);
  // The button that was pressed may be gone, and the keyboard would be left nowhere.
  useLayoutEffect(() => {
    if (!hadFocus || document.activeElement !== document.body) return;
    (section.current?.querySelector('button') ?? section.current)?.focus({ preventScroll: true });
  });

  return (
    <section class="stack close" aria-label={text().enabled} ref={section} tabIndex={-1}>
      <h2>
        {text().enabled} <span class="badge">{number(enabled.value.length)}</span>
      </h2>
      {!enabled.value.length && (
        <p class="claim" role="status">
          {net.value.transitions.length ? text().deadlocked : text().noTransitions}
        </p>
      )}
      <Some class="firings" items={enabled.value}>
        {(transition) => (
          <button
            aria-label={`${text().fire} ${labelOf(transition)}`}
            onClick={() => stopAndFire(transition.id)}
          >
            <NodeName id={transition.id} />
            <b>
              {text().fire} <Icon name="play" />
            </b>
          </button>
        )}
      </Some>
    </section>
  );
}

function Tokens() {
  const { marking } = run.value;
  const marked = net.value.places.filter(({ id }) => marking.has(id));
  return (
    <section class="stack close" aria-label={text().marking}>
      <h2>{text().marking}</h2>
      {!marked.length && <p class="aside">{text().noTokens}</p>}
      <Some class="chips" items={marked}>
        {({ id }) => <NodeLink id={id} note={number(marking.get(id) ?? 0)} />}
      </Some>
    </section>
  );
}

export function RunPanel() {
  usePlayback();
  return (
    <>
      <Controls />
      <Claim />
      <Enabled />
      <Tokens />
      <Sequence />
    </>
  );
}
