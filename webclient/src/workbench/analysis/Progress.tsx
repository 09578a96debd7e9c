import { t } from '../../i18n/shell';
import { Problem } from '../../ui/states';
import { text, wordFor } from '../text/text';
import { cancelAnalysis, type Attempt } from './analyst';

/** How far an analysis has come, or why it failed. */
export function Progress({ attempt: { job, error } }: { attempt: Attempt }) {
  if (!job) return <Problem error={error} />;
  const { state, progress } = job;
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
