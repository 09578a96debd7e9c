import { useEffect } from 'preact/hooks';
import { Refusal } from '../../api/http';
import { number } from '../../i18n/format';
import { t } from '../../i18n/shell';
import { net, openings } from '../desk/desk';
import { nodesOf } from '../net/net';
import '../styles/analysis.css';
import { explainRefusal } from '../text/refusals';
import { text, wordFor } from '../text/text';
import {
  analyse,
  analyseIfNeeded,
  cancelAnalysis,
  failure,
  findings,
  mostStates,
  showingGraph,
  STATE_LIMITS,
  work,
} from './analyst';
import { Details } from './Details';
import { Question } from './Question';
import { PROPERTIES, type Job, type Result } from './result';
import { explainReason, Verdicts } from './Verdicts';

function Working({ job: { state, progress } }: { job: Pick<Job, 'state' | 'progress'> }) {
  return (
    <div class="working">
      <div>
        <p role="status">{wordFor(text().phases, progress?.phase ?? state) ?? text().analysing}</p>
        <progress aria-label={text().analysing} />
        <p class="aside">{progress && text().foundSoFar(progress.states, progress.edges)}</p>
      </div>
      <button class="button" onClick={cancelAnalysis}>
        {t().cancel}
      </button>
    </div>
  );
}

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
  const error = failure.value;
  const empty = !nodesOf(net.value).length;
  // Coming here, or opening another net here, is asking. An edit is not: more may follow.
  useEffect(analyseIfNeeded, [openings.value]);
  if (empty) return <p class="aside">{text().nothingToAnalyse}</p>;
  const cutShort = result?.stopped?.code === 'states';
  const lost = error instanceof Refusal && error.code === 'not_found';
  return (
    <>
      {work.value && <Working job={work.value} />}
      {!!error && (
        <p class="problem" role="alert">
          {lost ? text().jobLost : explainRefusal(error)}
        </p>
      )}
      {result && (
        <>
          <Figures result={result} />
          {!work.value && cutShort && <Start />}
          <GraphSwitch result={result} />
          <Verdicts of={PROPERTIES} result={result} />
          <Question />
          <Details result={result} />
        </>
      )}
      {!result && !work.value && !error && <p>{text().notAnalysed}</p>}
      {!work.value && !cutShort && <Start />}
    </>
  );
}
