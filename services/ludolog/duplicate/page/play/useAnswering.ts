import { useState } from 'preact/hooks';
import { Refusal } from '@webclient/api/http';
import { ask } from '@webclient/ui/Question';
import { useAction } from '@webclient/ui/useAction';
import type { Draft } from '../laying/draft';
import { badMove } from '../rules/notation';
import { text } from '../text/text';
import type { Sitting } from './sitting';

/** Prepare and Validate. A refusal is shown for as long as the tiles that caused it lie there. */
export function useAnswering(sitting: Sitting, draft: Draft) {
  const { run, busy, error } = useAction({ queued: true });
  const [sent, setSent] = useState<unknown>(null);
  const { move, draw, you } = sitting.view.value;

  function send(type: 'prepare' | 'validate'): void {
    const reading = draft.reading.value;
    const placings = draft.placings.value;
    setSent(placings);
    run(async () => {
      if (reading instanceof Refusal) throw reading;
      if (!reading && type === 'prepare') throw badMove('nothing');
      await sitting.send({
        type,
        move,
        word: reading?.word,
        coord: reading?.coord,
      });
      // A quick player has begun the next word already.
      if (draft.placings.value === placings) draft.clear();
    });
  }

  function validate(): void {
    if (draft.reading.value || you?.prepared || busy) return send('validate');
    const question = { action: text().pass, why: text().passWhy };
    // While the question is open, the rack may be taken back and another dealt for the same move.
    void ask(question).then(
      (passes) => passes && sitting.view.value.draw === draw && send('validate'),
    );
  }

  return {
    busy,
    error: sent === draft.placings.value ? error : null,
    prepare: () => send('prepare'),
    validate,
  };
}
