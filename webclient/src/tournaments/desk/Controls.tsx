import { post } from '../../api/http';
import { randomText } from '../../api/random';
import { goWhenOpen } from '../../shell/play';
import { to } from '../../shell/router';
import { Icon } from '../../ui/Icon';
import { ask } from '../../ui/Question';
import { Problem } from '../../ui/states';
import { useAction } from '../../ui/useAction';
import { useDisciplines } from '../disciplines';
import { pathOf, type Card } from '../api';
import { useShowing } from '../event/context';
import { isCheckInOpen } from '../prospect';
import { text } from '../text/text';

/** What an organiser needs at hand while the tournament runs. */
export function Controls() {
  const { live, bulletin } = useShowing();
  const { status, paused, terms, entrants } = bulletin;
  const { run, busy, error } = useAction();
  const disciplines = useDisciplines().got?.value;
  const words = text().controls;
  const hasBots = terms.stages.every(({ discipline }) =>
    disciplines?.some((it) => it.game === terms.game && it.name === discipline && it.has_bot),
  );

  async function order(type: 'start' | 'finish' | 'cancel', why: string): Promise<void> {
    if (await ask({ action: words[type], why })) await live.command({ type });
  }

  function start(): Promise<void> {
    const count = (status: string) => entrants.filter((it) => it.status === status).length;
    const [ready, silent] = [count('checked_in'), count('entered')];
    const dropsSome = isCheckInOpen(bulletin, live.now()) && silent > 0;
    return order(
      'start',
      dropsSome ? words.startWithout(ready, silent) : words.startWith(ready + silent),
    );
  }

  function rehearse(): Promise<void> {
    const copy = post<Card>(`${pathOf(live.id)}/rehearsal`, { id: randomText() });
    return goWhenOpen(
      copy.then(({ tournament_id }) => to.tournament(tournament_id)),
      'assign',
    );
  }

  return (
    <section class="card stack organisers-bar" aria-label={words.title} aria-busy={busy}>
      <div class="cluster">
        {status === 'scheduled' && !paused && (
          <button class="button primary" onClick={() => run(start)}>
            {words.start}
          </button>
        )}
        {status === 'concluded' && (
          <button
            class="button primary"
            onClick={() => run(() => order('finish', words.finishWhy))}
          >
            {words.finish}
          </button>
        )}
        <button
          class={paused ? 'button primary' : 'button'}
          // The second half of a double click would undo the first.
          onClick={({ detail: clicks }) =>
            clicks <= 1 && run(() => live.command({ type: paused ? 'resume' : 'pause' }))
          }
        >
          <Icon name={paused ? 'play' : 'pause'} />
          {paused ? words.resume : words.pause}
        </button>
        <a class="button" href={to.amendTournament(live.id)}>
          {status === 'scheduled' ? words.amend : text().editCard}
        </a>
        {status === 'scheduled' && hasBots && !terms.bots && (
          <button class="button" onClick={() => run(rehearse)}>
            <Icon name="robot" />
            {words.rehearse}
          </button>
        )}
        <button class="button danger" onClick={() => run(() => order('cancel', words.cancelWhy))}>
          {words.cancel}
        </button>
      </div>
      {status !== 'scheduled' && <p class="aside">{words.hint}</p>}
      <Problem error={error} />
    </section>
  );
}
