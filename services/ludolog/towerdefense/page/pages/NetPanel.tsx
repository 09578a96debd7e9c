/** The game's Petri net with its tokens moving. It brings the workbench's drawing code with it. */

import type { ReadonlySignal } from '@preact/signals';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { language } from '@webclient/i18n/catalogue';
import { to } from '@webclient/shell/router';
import { useSize } from '@webclient/ui/useSize';
import { fetchExample } from '@webclient/workbench/api';
import { LiveNet } from '@webclient/workbench/drawing/LiveNet';
import { markingFrom, nameOf, type Net, type NetNode } from '@webclient/workbench/net/net';
import { markedPart } from '@webclient/workbench/net/parts';
import { translated } from '@webclient/workbench/text/examples';
import { Await, useAnswer } from '@webclient/ui/Await';
import { text } from '../text/text';
import { NET, newsIn, type Tokens } from '../wire/net';

/** A token takes about this long to cross a transition, and frames come faster. */
const BEAT_MS = 400;

/** The tokens once a beat at most, with all that has fired since the beat before. */
function usePaced(tokens: ReadonlySignal<Tokens | null>): Tokens | null {
  const [shown, setShown] = useState(tokens.peek());
  useEffect(() => {
    let waiting: Tokens | null = null;
    let timer = 0;
    function beat(): void {
      timer = waiting ? setTimeout(beat, BEAT_MS) : 0;
      if (waiting) setShown(waiting);
      waiting = null;
    }
    const unsubscribe = tokens.subscribe((now) => {
      if (!now) return;
      waiting = { marking: now.marking, fired: [...(waiting?.fired ?? []), ...now.fired] };
      if (!timer) beat();
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [tokens]);
  return shown;
}

/** The net is laid out from left to right, which wastes a tall panel. */
function upright(net: Net): Net {
  const turn = <Node extends NetNode>(node: Node): Node => ({
    ...node,
    position: node.position && { x: node.position.y, y: node.position.x },
  });
  return { ...net, places: net.places.map(turn), transitions: net.transitions.map(turn) };
}

function Drawing({ example, tokens }: { example: Net; tokens: ReadonlySignal<Tokens | null> }) {
  const net = useMemo(() => translated(example), [example, language.value]);
  const { element, size } = useSize();
  const tall = size !== null && size.height > size.width;
  const laidOut = useMemo(() => (tall ? upright(net) : net), [net, tall]);
  const now = usePaced(tokens);
  const marked = now?.marking ?? [];
  const marking = Object.fromEntries(marked.map((place) => [place, 1]));
  const firing = useMemo(() => now && { transitions: now.fired }, [now]);
  const part = markedPart(net, markingFrom(Object.entries(marking)), null) ?? undefined;
  const news = useRef<string | undefined>(undefined);
  news.current = newsIn(now?.fired ?? []) ?? news.current;
  return (
    <>
      <div class="spread">
        <h2>{text().liveNet}</h2>
        <a href={to.example(NET, { part })}>{text().openInWorkbench}</a>
      </div>
      <div class="td-net-drawing" ref={element}>
        {size && <LiveNet net={laidOut} marking={marking} firing={firing} />}
      </div>
      <ul class="td-marked">
        {marked.map((place) => (
          <li key={place}>
            <b>{place}</b> {nameOf(net, place)}
          </li>
        ))}
      </ul>
      <p class="td-fired" title={text().lastFired}>
        {news.current && (
          <span>
            <b>{news.current}</b> {nameOf(net, news.current)}
          </span>
        )}
      </p>
    </>
  );
}

export function NetPanel({ tokens }: { tokens: ReadonlySignal<Tokens | null> }) {
  const answer = useAnswer(() => fetchExample(NET), []);
  return <Await answer={answer}>{(net) => <Drawing example={net} tokens={tokens} />}</Await>;
}
