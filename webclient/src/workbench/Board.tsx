/** The drawing, with its tools above it and its messages over it. */

import { useEffect } from 'preact/hooks';
import { t } from '../i18n/shell';
import { IconButton } from '../ui/Icon';
import { Waiting } from '../ui/states';
import { findings, showingGraph } from './analysis/analyst';
import { ReachabilityGraph } from './analysis/ReachabilityGraph';
import { mode, net } from './desk/desk';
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

export function Board() {
  const graph = mode.value === 'analyse' && showingGraph.value && findings.value?.result.graph;
  const blank = !nodesOf(net.value).length && tool.value === 'pointer';
  return (
    <div class="board card">
      {graph ? <p class="toolbar aside">{text().graphHint}</p> : <Toolbar />}
      <div class="easel">
        {graph ? <ReachabilityGraph graph={graph} /> : <Canvas />}
        {!graph && !blank && mode.value !== 'run' && (
          <p class="tool-hint aside">{text().hints[tool.value]}</p>
        )}
        {opening.value ? <Waiting /> : blank && <Welcome />}
        <Notice />
      </div>
    </div>
  );
}
