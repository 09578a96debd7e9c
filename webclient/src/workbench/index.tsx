import { useEffect } from 'preact/hooks';
import { language } from '../i18n/catalogue';
import { wordRefusals } from '../i18n/shell';
import { navigationFromHere, route } from '../shell/router';
import { refocus } from '../ui/focus';
import { AnalysisPanel } from './analysis/AnalysisPanel';
import { cancelAnalysis } from './analysis/analyst';
import { Board } from './Board';
import { linkTo, mode, MODES, openings, redoEdit, undoEdit, viewPart } from './desk/desk';
import { atRisk, handovers, startKeeping } from './desk/keeping';
import { EditPanel } from './editor/EditPanel';
import { Inspector } from './editor/Inspector';
import { FileBar } from './files/FileBar';
import { openExample, retranslateExample } from './files/opening';
import { usePageKeys } from './keys';
import { run, stopAtStep } from './running/runner';
import { RunPanel } from './running/RunPanel';
import './styles/panels.css';
import './styles/workbench.css';
import { wideTables } from './tables/Tables';
import { exampleName } from './text/examples';
import { en } from './text/refusals.en';
import { fr } from './text/refusals.fr';
import { text } from './text/text';
import { useLastingFocus } from './useLastingFocus';

const PANELS = { edit: EditPanel, run: RunPanel, analyse: AnalysisPanel };

wordRefusals(en, fr);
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
  const navigate = navigationFromHere();
  useEffect(() => {
    if (!example) return;
    navigate(linkTo('edit'), 'replace');
    void openExample(example).then(() => viewPart(exampleName(query.get('part') ?? '')));
  }, [example]);
}

function Bench() {
  const root = useLastingFocus();
  const Panel = PANELS[mode.value];
  useLinkedExample();
  usePageKeys(undoByKey);
  useEffect(retranslateExample, [language.value, openings.value]);
  useEffect(() => cancelAnalysis, []);
  return (
    <div
      class={wideTables.value && mode.value === 'edit' ? 'workbench wide' : 'workbench'}
      ref={root}
    >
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
      <div class="side card stack" key={mode.value} tabIndex={-1}>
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

/** Nothing that one person typed or opened is left on the page for the next. */
export default function Workbench() {
  useEffect(() => void (handovers.value && refocus(null)), [handovers.value]);
  return <Bench key={handovers.value} />;
}
