/** Keeps the open net as a draft, so that neither a reload nor opening another net loses it. */

import { batch, effect, signal } from '@preact/signals';
import { startHistory } from '../net/history';
import { EMPTY_NET, type Net } from '../net/net';
import { resumeRun, run } from '../running/runner';
import { text } from '../text/text';
import { changed, history, net, openings, original, part, savedAs, select, viewPart } from './desk';
import {
  discardDraft,
  newDraftKey,
  orNull,
  storedDrafts,
  storeDraft,
  writtenAt,
  type Draft,
  type StoredDraft,
} from './drafts';
import { notice, tell } from './notice';

const TAB_KEY = 'ludolog.open-net';
const PAUSE_MS = 300;

export const draftKey = signal(newDraftKey());
/** The browser had no room for the latest changes. */
export const atRisk = signal(false);

let written: string | null = null;
let pending: number | undefined;

function presentDraft(): Draft {
  const { sequence, fired } = run.value;
  const state = { changed: changed.value, savedAs: savedAs.value, part: part.value };
  return { version: 1, at: Date.now(), net: net.value, ...state, sequence, fired };
}

function stopWaiting(): void {
  clearTimeout(pending);
  pending = undefined;
}

function keep(): void {
  const stored = writtenAt(draftKey.value);
  const due = pending !== undefined || atRisk.value || stored === null;
  stopWaiting();
  if (!due || (net.value === EMPTY_NET && stored === null)) return;
  // Another tab has gone its own way with this draft, so each keeps its own from here on.
  if (stored !== null && stored !== written) draftKey.value = newDraftKey();
  const kept = storeDraft(draftKey.value, presentDraft());
  written = kept ?? written;
  atRisk.value = kept === null && changed.value;
  orNull(() => sessionStorage.setItem(TAB_KEY, draftKey.value));
}

function load(draft: Omit<Draft, 'version' | 'at'>): void {
  batch(() => {
    history.value = startHistory(draft.net);
    original.value = draft.changed ? null : draft.net;
    savedAs.value = draft.savedAs;
    atRisk.value = false;
    openings.value++;
    select([]);
    resumeRun(draft.sequence, draft.fired);
    viewPart(draft.part);
  });
}

/** False if the open net cannot be kept, and the user would rather stay with it. */
function setAside(): boolean {
  keep();
  if (atRisk.value && !confirm(text().loseChanges)) return false;
  notice.value = null;
  if (changed.value && !atRisk.value) tell(text().setAside);
  if (!changed.value && writtenAt(draftKey.value) === written) discardDraft(draftKey.value);
  return true;
}

export function openNet(opened: Net, saved: Draft['savedAs'] = null): void {
  if (!setAside()) return;
  draftKey.value = newDraftKey();
  load({ net: opened, changed: false, savedAs: saved, part: null, sequence: [], fired: 0 });
  keep();
}

function adopt(stored: StoredDraft): void {
  draftKey.value = stored.key;
  written = stored.written;
  load(stored.draft);
  orNull(() => sessionStorage.setItem(TAB_KEY, stored.key));
}

export function openDraft(stored: StoredDraft): void {
  if (setAside()) adopt(stored);
}

/** Takes up this tab's draft, or else the latest, and keeps every change from then on. */
export function startKeeping(): void {
  const drafts = storedDrafts();
  const own = orNull(() => sessionStorage.getItem(TAB_KEY));
  const resumed = drafts.find(({ key }) => key === own) ?? drafts.at(0);
  if (resumed) adopt(resumed);
  effect(() => {
    presentDraft();
    pending ??= setTimeout(keep, PAUSE_MS);
  });
  // Nothing has changed yet, and a write would look to other tabs like an edit.
  stopWaiting();
  addEventListener('pagehide', keep);
  addEventListener('beforeunload', (event) => {
    keep();
    if (atRisk.value) event.preventDefault();
  });
}
