/** A word on what has just happened to the account. It outlives the page that it was said on. */

import { signal } from '@preact/signals';

const SHOWN_MS = 8000;

export type Notice = 'passwordAdded' | 'signedOut' | 'deleted' | { signedInAs: string };

export const notice = signal<Notice | null>(null);

let timer = 0;

export function notify(news: Notice | null): void {
  notice.value = news;
  clearTimeout(timer);
  timer = setTimeout(() => (notice.value = null), SHOWN_MS);
}
