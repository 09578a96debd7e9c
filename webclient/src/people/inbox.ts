import { signal } from '@preact/signals';
import type { Inbox } from '../api/newsSocket';

export const EMPTY_INBOX: Inbox = { hidden: false, blocked: [], requests: [], challenges: [] };

/** The news keeps it fresh on every page. */
export const inbox = signal(EMPTY_INBOX);
