/** The one way to ask before something is lost. */

import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../i18n/shell';
import { leaveGuard } from '../shell/router';
import { Dialog } from './Dialog';

export interface Question {
  /** The title, and the name of the button that goes ahead. */
  action: string;
  /** What would be lost. */
  why: string;
}

const asked = signal<(Question & { answer: (agreed: boolean) => void }) | null>(null);

/** True if the user wants to go ahead. A question that is still open counts as declined. */
export function ask(question: Question): Promise<boolean> {
  asked.value?.answer(false);
  return new Promise((resolve) => {
    function answer(agreed: boolean): void {
      asked.value = null;
      resolve(agreed);
    }
    asked.value = { ...question, answer };
  });
}

/** While there is a question, it is asked before Back or any link leads away from the page. */
export function useAskBeforeLeaving(question: Question | null): void {
  const latest = useRef(question);
  latest.current = question;
  useLayoutEffect(() => {
    if (!question) return;
    const guard = async () => !latest.current || ask(latest.current);
    leaveGuard.value = guard;
    return () => {
      if (leaveGuard.value === guard) leaveGuard.value = null;
    };
  }, [question === null]);
}

/** The second half of a double click, which may fall on the red button, is no answer. */
export function QuestionDialog() {
  if (!asked.value) return null;
  const { action, why, answer } = asked.value;
  return (
    <Dialog title={action} onClose={() => answer(false)}>
      <p>{why}</p>
      <div class="cluster">
        <button class="button danger" onClick={({ detail: clicks }) => clicks <= 1 && answer(true)}>
          {action}
        </button>
        <button class="button" onClick={() => answer(false)}>
          {t().cancel}
        </button>
      </div>
    </Dialog>
  );
}
