import { effect, signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { net, openings } from '../desk/desk';
import { BadMarking, readMarking } from '../net/notation';
import { text } from '../text/text';
import { analyse, attempt, findings, forgetQuestion } from './analyst';
import { Progress } from './Progress';
import { QUESTIONS } from './result';
import { SkeletonNote } from './SkeletonNote';
import { sumIn } from './Sum';
import { Verdicts } from './Verdicts';

/** It is still there after a witness has been watched. */
const typed = signal('');
effect(() => {
  if (openings.value) typed.value = '';
});

export function Question() {
  const [fault, setFault] = useState<BadMarking | null>(null);
  const found = findings.value;
  const tried = attempt.value?.ofQuestion ? attempt.value : null;
  const asked = tried?.asked ?? found?.asked;

  function type(words: string): void {
    typed.value = words;
    setFault(null);
    forgetQuestion();
  }

  function ask(event: Event): void {
    event.preventDefault();
    forgetQuestion();
    try {
      void analyse(readMarking(net.value, typed.value), true);
      setFault(null);
    } catch (error) {
      if (!(error instanceof BadMarking)) throw error;
      setFault(error);
    }
  }

  return (
    <section class="stack close" aria-label={text().question}>
      <h2>{text().question}</h2>
      <form class="question" onSubmit={ask}>
        <input
          aria-label={text().askedMarking}
          aria-invalid={!!fault}
          placeholder="p1, 2 p3"
          autocapitalize="off"
          spellcheck={false}
          value={typed.value}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <button class="button" aria-busy={!!tried?.job}>
          {text().ask}
        </button>
      </form>
      <div class="stack close" role="status">
        {fault ? (
          <p class="problem">{text().badMarking[fault.problem](fault.term)}</p>
        ) : found && asked ? (
          <>
            <p class="sum">{sumIn(net.value, Object.fromEntries(asked))}</p>
            {tried ? (
              <Progress attempt={tried} />
            ) : (
              <>
                <Verdicts of={QUESTIONS} result={found.result} />
                <SkeletonNote />
              </>
            )}
          </>
        ) : (
          <p class="aside">{text().markingHelp}</p>
        )}
      </div>
    </section>
  );
}
