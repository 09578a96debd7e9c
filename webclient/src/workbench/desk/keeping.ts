/**
 * Keeps the open net as a draft, so that neither a reload nor opening another net loses it.
 *
 * A draft stays in the locker in which it began. When that locker is no longer open, because its
 * account has signed out in any tab, the net is put away and the next person's own takes its place.
 */

import { batch, computed, signal } from '@preact/signals';
import { askToPersist, isVoid, lockers, voidLockers } from '../../shell/lockers';
import { ask } from '../../ui/Question';
import { startHistory } from '../net/history';
import { EMPTY_NET, type Net } from '../net/net';
import { resumeRun, run } from '../running/runner';
import { text } from '../text/text';
import {
  changed,
  history,
  net,
  openings,
  original,
  part,
  savedAs,
  saveInDoubt,
  select,
  viewPart,
} from './desk';
import {
  discardDraft,
  discardVoidDrafts,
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

type Contents = Omit<Draft, 'version' | 'at' | 'locker'>;

export const draftKey = signal(newDraftKey());
/** The browser had no room for the latest changes. */
export const atRisk = signal(false);
/** Grows whenever the open net is put away because someone else is here now. */
export const handovers = signal(0);

const contents = computed<Contents>(() => ({
  net: net.value,
  changed: changed.value,
  savedAs: savedAs.value,
  saveInDoubt: saveInDoubt.value,
  part: part.value,
  sequence: run.value.sequence,
  fired: run.value.fired,
}));

let locker = lockers.peek()[0];
let kept: Contents | null = null;
let written: string | null = null;
let pending: number | undefined;
/** By locker, what storage had no room for when its owner left. It lasts as long as the page. */
const stranded = new Map<string, Contents>();

function freshContents(opened: Net, saved: Draft['savedAs'] = null): Contents {
  const untouched = { changed: false, saveInDoubt: null, part: null, sequence: [], fired: 0 };
  return { net: opened, savedAs: saved, ...untouched };
}

function keep(): void {
  clearTimeout(pending);
  pending = undefined;
  const stored = writtenAt(draftKey.value);
  // A write with nothing new in it would look to other tabs like an edit.
  const due = stored === null ? net.value !== EMPTY_NET : contents.value !== kept;
  if (!due || isVoid(locker)) return;
  if (stored !== null && stored !== written) {
    // Another tab has gone its own way with this draft, so each keeps its own from here on.
    draftKey.value = newDraftKey();
    if (saveInDoubt.value?.id === kept?.saveInDoubt?.id) saveInDoubt.value = null;
  }
  const stowed = storeDraft(draftKey.value, {
    version: 2,
    at: Date.now(),
    locker,
    ...contents.value,
  });
  if (stowed !== null) [written, kept] = [stowed, contents.value];
  atRisk.value = stowed === null && changed.value;
  if (changed.value) askToPersist();
  orNull(() => sessionStorage.setItem(TAB_KEY, draftKey.value));
}

function load(loaded: Contents, from?: StoredDraft): void {
  locker = from?.draft.locker ?? lockers.value[0];
  written = from?.written ?? null;
  batch(() => {
    draftKey.value = from?.key ?? newDraftKey();
    history.value = startHistory(loaded.net);
    original.value = loaded.changed ? null : loaded.net;
    savedAs.value = loaded.savedAs;
    saveInDoubt.value = loaded.saveInDoubt;
    atRisk.value = false;
    openings.value++;
    select([]);
    resumeRun(loaded.sequence, loaded.fired);
    viewPart(loaded.part);
  });
  kept = contents.value;
  if (from) orNull(() => sessionStorage.setItem(TAB_KEY, from.key));
}

/** False if the open net cannot be kept, and the user would rather stay with it. */
async function setAside(): Promise<boolean> {
  const handover = handovers.value;
  keep();
  if (atRisk.value && !(await ask(text().loseChanges))) return false;
  if (handovers.value !== handover) return false;
  notice.value = null;
  if (changed.value && !atRisk.value) tell(text().setAside);
  if (!changed.value && writtenAt(draftKey.value) === written) discardDraft(draftKey.value);
  return true;
}

export async function openNet(opened: Net, saved: Draft['savedAs'] = null): Promise<void> {
  if (!(await setAside())) return;
  load(freshContents(opened, saved));
  keep();
}

export async function openDraft(stored: StoredDraft): Promise<void> {
  if (await setAside()) load(stored.draft, stored);
}

/** Takes up this tab's draft, or else the latest, of whoever is here. False if they have none. */
function resume(): boolean {
  const [rescued] = [...stranded].filter(([owner]) => lockers.value.includes(owner));
  if (rescued) {
    stranded.delete(rescued[0]);
    load(rescued[1]);
    return true;
  }
  const drafts = storedDrafts();
  const own = orNull(() => sessionStorage.getItem(TAB_KEY));
  const resumed = drafts.find(({ key }) => key === own) ?? drafts.at(0);
  if (resumed) load(resumed.draft, resumed);
  return !!resumed;
}

function followLockers(open: string[]): void {
  if (open.includes(locker)) {
    if (net.value === EMPTY_NET && !history.value.future.length) resume();
    return;
  }
  keep();
  if (atRisk.value && !isVoid(locker)) stranded.set(locker, contents.value);
  if (!resume()) load(freshContents(EMPTY_NET));
  notice.value = null;
  handovers.value++;
}

export function startKeeping(): void {
  lockers.subscribe(followLockers);
  voidLockers.subscribe(discardVoidDrafts);
  contents.subscribe(() => (pending ??= setTimeout(keep, PAUSE_MS)));
  addEventListener('pagehide', keep);
  addEventListener('beforeunload', (event) => {
    keep();
    if (atRisk.value || stranded.size) event.preventDefault();
  });
}
