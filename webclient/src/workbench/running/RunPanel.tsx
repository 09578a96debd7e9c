import { useLayoutEffect, useRef } from 'preact/hooks';
import { number } from '../../i18n/format';
import { Icon } from '../../ui/Icon';
import { SkeletonNote } from '../analysis/SkeletonNote';
import { linkTo, net } from '../desk/desk';
import { NodeLink, NodeName, Some } from '../editor/lists';
import { labelOf } from '../net/net';
import { hasVector, writeVector } from '../net/notation';
import { text } from '../text/text';
import { demonstration, enabled, heldBack, run, stopAndFire } from './runner';
import { Sequence } from './Sequence';
import { usePlayback } from './usePlayback';

function Claim() {
  const shown = demonstration.value;
  if (!shown) return null;
  const { sequence, loop = [] } = shown;
  return (
    <p class="claim">
      {shown.claim()} {loop.length > 0 && text().loopFrom(sequence.length + 1, loop.length)}
      {!sequence.length && !loop.length && text().atTheStart}{' '}
      <a href={linkTo('analyse')}>{text().backToAnalysis}</a>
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

function HeldBack() {
  if (!heldBack.value.length) return null;
  return (
    <section class="stack close" aria-label={text().heldBack}>
      <h2>
        {text().heldBack} <span class="badge">{number(heldBack.value.length)}</span>
      </h2>
      <Some class="chips" items={heldBack.value}>
        {({ id, priority }) => <NodeLink id={id} note={`π = ${number(priority)}`} />}
      </Some>
    </section>
  );
}

function Tokens() {
  const { marking } = run.value;
  const marked = net.value.places.filter(({ id }) => marking.has(id));
  return (
    <section class="stack close" aria-label={text().marking}>
      <h2>
        {text().marking} {hasVector(net.value) && <small>{writeVector(net.value, marking)}</small>}
      </h2>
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
      <SkeletonNote />
      <Claim />
      <Enabled />
      <HeldBack />
      <Tokens />
      <Sequence />
    </>
  );
}
