import { apiUrl, request } from '@webclient/api/http';
import { saveFile } from '@webclient/ui/saveFile';
import { Problem } from '@webclient/ui/states';
import { useAction } from '@webclient/ui/useAction';
import { tablePath } from '../club/scorebook';
import type { Formula } from '../wire';
import { studyText } from './text/text';

interface EliotDownloadProps {
  gameId: string;
  /** As much of a view as this needs. */
  view: { turns: unknown[]; options: { formula: Formula }; invitation: string | null };
}

/** Nothing is shown before the first move has closed, or for 7 et 8, which Eliot lacks. */
export function EliotDownload({ gameId, view }: EliotDownloadProps) {
  const { run, busy, error } = useAction();
  if (!view.turns.length || view.options.formula.endsWith('7et8')) return null;

  async function save(): Promise<void> {
    const url = apiUrl(`${tablePath(gameId)}/eliot`, { invitation: view.invitation ?? undefined });
    saveFile(await (await request(url)).text(), `${gameId}.xml`);
  }

  return (
    <>
      <button class="button" aria-busy={busy} onClick={() => run(save)}>
        {studyText().saveForEliot}
      </button>
      <Problem error={error} />
    </>
  );
}
