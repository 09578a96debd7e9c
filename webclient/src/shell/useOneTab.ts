import { useEffect, useState } from 'preact/hooks';

/**
 * Two tabs of one browser share a player, and would fight over a seat. So the tab that came last
 * keeps the thing of this id, and the other is `displaced` until it reclaims it.
 */
export function useOneTab(id: string, { anyTabs = false } = {}) {
  const [displaced, setDisplaced] = useState(false);
  useEffect(() => {
    if (displaced || anyTabs) return;
    const tabs = new BroadcastChannel(`ludolog.${id}`);
    tabs.postMessage('opened');
    tabs.onmessage = () => setDisplaced(true);
    return () => tabs.close();
  }, [id, displaced]);
  return { displaced, reclaim: () => setDisplaced(false) };
}
