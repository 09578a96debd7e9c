import { useEffect } from 'preact/hooks';
import { number } from '../../i18n/format';
import { net, openings } from '../desk/desk';
import { nodesOf } from '../net/net';
import '../styles/analysis.css';
import { text } from '../text/text';
import {
  analyse,
  analyseIfNeeded,
  attempt,
  findings,
  mostStates,
  showingGraph,
  STATE_LIMITS,
} from './analyst';
import { Details } from './Details';
import { Progress } from './Progress';
import { Question } from './Question';
import { PROPERTIES, type Result } from './result';
import { SkeletonNote } from './SkeletonNote';
import { explainReason, Verdicts } from './Verdicts';

function Start() {
  return (
    <div class="pair">
      <select
        aria-label={text().stateLimit}
        value={mostStates.value}
        onChange={(event) => (mostStates.value = Number(event.currentTarget.value))}
      >
        {STATE_LIMITS.map((limit) => (
          <option key={limit} value={limit}>
            {text().upToStates(limit)}
          </option>
        ))}
      </select>
      <button
        class={findings.value ? 'button' : 'button primary'}
        onClick={() => void analyse(findings.value?.asked)}
      >
        {findings.value ? text().analyseAgain : text().analyseNow}
      </button>
    </div>
  );
}

function Figures({ result }: { result: Result }) {
  const unknown = result.verdicts.bounded?.holds === false ? '∞' : '?';
  const figures = [
    [text().states, result.states],
    [text().edges, result.edges],
    [text().mostTokens, result.max_tokens_in_place],
  ] as const;
  return (
    <>
      <dl class="figures">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value === null ? unknown : number(value)}</dd>
          </div>
        ))}
      </dl>
      {result.stopped && result.stopped.code !== 'unbounded' && (
        <p class="claim">
          {text().stoppedAfter(result.explored)} {explainReason(result.stopped)}
        </p>
      )}
    </>
  );
}

function switchDrawing(): void {
  showingGraph.value = !showingGraph.value;
  // On a phone the drawing is above this panel, and perhaps out of sight.
  scrollTo(0, 0);
}

function GraphSwitch({ result }: { result: Result }) {
  if (!result.graph) return <p class="aside">{text().noGraph}</p>;
  return (
    <button class="button" onClick={switchDrawing}>
      {showingGraph.value ? text().showNet : text().showGraph}
    </button>
  );
}

export function AnalysisPanel() {
  const result = findings.value?.result;
  const [tried, working] = [attempt.value, !!attempt.value?.job];
  const empty = !nodesOf(net.value).length;
  // Coming here, or opening another net here, is asking. An edit is not: more may follow.
  useEffect(analyseIfNeeded, [openings.value]);
  if (empty) return <p class="aside">{text().nothingToAnalyse}</p>;
  const cutShort = result?.stopped?.code === 'states';
  return (
    <>
      <SkeletonNote />
      {tried && !tried.ofQuestion && <Progress attempt={tried} />}
      {result && (
        <>
          <Figures result={result} />
          {!working && cutShort && <Start />}
          <GraphSwitch result={result} />
          <Verdicts of={PROPERTIES} result={result} />
          <Question />
          <Details result={result} />
        </>
      )}
      {!result && !tried && <p>{text().notAnalysed}</p>}
      {!working && !cutShort && <Start />}
    </>
  );
}
