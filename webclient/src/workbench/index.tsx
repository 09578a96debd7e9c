import { useEffect } from 'preact/hooks';
import { route } from '../shell/router';
import { useListener } from '../ui/useListener';
import { AnalysisPanel } from './analysis/AnalysisPanel';
import { cancelAnalysis } from './analysis/analyst';
import { Board } from './Board';
import { linkTo, mode, MODES, redoEdit, undoEdit, viewPart } from './desk/desk';
import { atRisk, startKeeping } from './desk/keeping';
import { EditPanel } from './editor/EditPanel';
import { Inspector } from './editor/Inspector';
import { FileBar } from './files/FileBar';
import { openExample } from './files/opening';
import { run, stopAtStep } from './running/runner';
import { RunPanel } from './running/RunPanel';
import './styles/panels.css';
import './styles/workbench.css';
import { wideTables } from './tables/Tables';
import { exampleName } from './text/examples';
import { text } from './text/text';

const PANELS = { edit: EditPanel, run: RunPanel, analyse: AnalysisPanel };

startKeeping();

/** During a run, undo and redo move along the sequence and leave the net alone. */
function undoByKey(event: KeyboardEvent): void {
  const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  const ownText = (event.target as Element).matches('input:not(.net-input, [type=range])');
  if ((key !== 'z' && key !== 'y') || ownText) return;
  event.preventDefault();
  const back = key === 'z' && !event.shiftKey;
  if (mode.value === 'run') stopAtStep(run.value.fired + (back ? -1 : 1));
  else (back ? undoEdit : redoEdit)();
}

/** The link gives way to the plain address, so that a reload keeps what was done since. */
function useLinkedExample(): void {
  const { path, query } = route.value;
  const example = path[1] === 'example' ? path[2] : undefined;
  useEffect(() => {
    if (!example) return;
    location.replace(linkTo('edit'));
    void openExample(example).then(() => viewPart(exampleName(query.get('part') ?? '')));
  }, [example]);
}

export default function Workbench() {
  const Panel = PANELS[mode.value];
  useLinkedExample();
  useListener('keydown', undoByKey);
  useEffect(() => cancelAnalysis, []);
  return (
    <div class={wideTables.value && mode.value === 'edit' ? 'workbench wide' : 'workbench'}>
      <h1 class="spoken-only">{text().title}</h1>
      <FileBar />
      <nav class="segments modes" aria-label={text().title}>
        {MODES.map((name) => (
          <a key={name} href={linkTo(name)} aria-current={name === mode.value}>
            {text().modes[name]}
          </a>
        ))}
      </nav>
      <Board />
      <div class="side card stack" key={mode.value}>
        {atRisk.value && (
          <p class="problem" role="alert">
            {text().atRisk}
          </p>
        )}
        {mode.value === 'edit' && <Inspector />}
        <Panel />
        {mode.value !== 'edit' && <Inspector />}
      </div>
    </div>
  );
}
