/** Tabs of one browser: each has its own copy of the modules, and they share one storage. */

import { vi } from 'vitest';

export function newBrowser(saved: Record<string, string> = {}) {
  const items = new Map(Object.entries(saved));
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => void items.set(key, text),
    removeItem: (key: string) => void items.delete(key),
  });
  const events = new EventTarget();
  vi.stubGlobal('addEventListener', events.addEventListener.bind(events));

  async function openTab(path = '/') {
    vi.resetModules();
    vi.stubGlobal('document', { baseURI: `http://club.test${path}` });
    return {
      ...(await import('../../src/shell/lockers')),
      ...(await import('../../src/chat/muting')),
    };
  }

  /** Until this is called, no tab has heard what the others wrote. */
  const spreadNews = (type = 'storage') => events.dispatchEvent(new Event(type));
  return { items, openTab, spreadNews };
}
