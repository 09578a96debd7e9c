import { t } from '../i18n/shell';

/** A fault of a plug-in's page. The cause is in the browser's words, for the game's author. */
export function Failure({ cause, children }: { cause: unknown; children: string }) {
  return (
    <div class="page-failure stack">
      <p class="problem" role="alert">
        {children}
      </p>
      {cause instanceof Error && <code class="aside">{cause.message}</code>}
      <button class="button" onClick={() => location.reload()}>
        {t().tryAgain}
      </button>
    </div>
  );
}
