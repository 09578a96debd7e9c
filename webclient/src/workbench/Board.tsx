/** The drawing, with its tools above it and its messages over it. */

import { useComputed } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { t } from '../i18n/shell';
import { IconButton } from '../ui/Icon';
import { Waiting } from '../ui/states';
import { findings, showingGraph } from './analysis/analyst';
import { GraphBar } from './analysis/GraphBar';
import { ReachabilityGraph } from './analysis/ReachabilityGraph';
import { camera, mode, net, scene } from './desk/desk';
import { notice } from './desk/notice';
import { Canvas } from './editor/Canvas';
import { Toolbar } from './editor/Toolbar';
import { tool } from './editor/tools';
import { Examples } from './files/shelves';
import { opening } from './files/opening';
import { nodesOf } from './net/net';
import { text } from './text/text';

const GOOD_NEWS_MS = 6000;

function Notice() {
  const shown = notice.value;
  const dismiss = () => (notice.value = null);
  useEffect(() => {
    if (!shown || shown.bad) return;
    const timer = setTimeout(dismiss, GOOD_NEWS_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="notices" role="status">
      {shown && (
        <div class={shown.bad ? 'problem' : 'claim'}>
          <p>{shown.message}</p>
          <IconButton icon="close" label={t().close} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

function Welcome() {
  return (
    <section class="welcome stack" aria-label={text().examples}>
      <p>{text().welcome}</p>
      <Examples choose={(open) => open()} />
    </section>
  );
}

function Hint({ ofGraph }: { ofGraph: boolean }) {
  const distant = useComputed(() => !camera.legible && scene.value.frames.length > 0).value;
  const idle = mode.value === 'run' || tool.value === 'pointer';
  const usual = mode.value === 'run' ? text().runHint : text().hints[tool.value];
  const onNet = distant && idle ? text().partsHint : usual;
  return <p class="hint aside">{ofGraph ? text().graphHint : onNet}</p>;
}

export function Board() {
  const graph = mode.value === 'analyse' && showingGraph.value && findings.value?.result.graph;
  const blank = !nodesOf(net.value).length && tool.value === 'pointer';
  return (
    <div class="board card">
      {graph ? <GraphBar /> : <Toolbar />}
      <div class="easel">
        {graph ? <ReachabilityGraph graph={graph} /> : <Canvas />}
        {opening.value ? <Waiting /> : blank && <Welcome />}
        <Notice />
      </div>
      {!blank && <Hint ofGraph={!!graph} />}
    </div>
  );
}
