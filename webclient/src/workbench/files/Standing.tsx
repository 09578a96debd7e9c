import { useEffect, useState } from 'preact/hooks';
import { t } from '../../i18n/shell';
import { you } from '../../shell/session';
import { useCatchUp } from '../../ui/useCatchUp';
import { fetchEntries } from '../api';
import { changed, savedAs, type SavedAs } from '../desk/desk';
import { text } from '../text/text';
import { correctSavedAs } from './saving';

/** Whether the open net is saved. Another tab or device may have replaced or deleted it since. */
export function Standing() {
  const saved = savedAs.value;
  const [outdated, setOutdated] = useState<SavedAs | null>(null);
  const [unchecked, setUnchecked] = useState(false);

  async function check(): Promise<void> {
    if (!saved || !you.value) return setUnchecked(false);
    const entries = await fetchEntries().catch(() => null);
    setUnchecked(!entries);
    if (!entries || savedAs.value !== saved) return;
    const entry = entries.find(({ net_id }) => net_id === saved.netId);
    if (!entry) correctSavedAs(null);
    else if (entry.revision > saved.revision) setOutdated(saved);
  }

  useEffect(() => void check(), [saved?.netId]);
  useCatchUp(() => void check(), unchecked);

  if (changed.value) {
    return (
      <span class="badge" title={t().keptHere}>
        {text().draft}
      </span>
    );
  }
  return saved && <span class="badge">{saved === outdated ? text().outdated : text().saved}</span>;
}
