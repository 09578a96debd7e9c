import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon } from '../../ui/Icon';
import { Steps } from '../../ui/Pager';
import { useAskBeforeLeaving } from '../../ui/Question';
import { Empty, Problem } from '../../ui/states';
import { useAction } from '../../ui/useAction';
import { useShowing } from '../event/context';
import { entrantsInOrder } from '../event/Entrants';
import { ROWS_ON_A_PAGE } from '../event/paging';
import { useEntrantNames } from '../Name';
import { text } from '../text/text';
import { useActs } from './useActs';

/** Each row takes a typed seed or a step up or down, so neither a mouse nor dragging is needed. */
function Order() {
  const { live, bulletin } = useShowing();
  const [draft, setDraft] = useState<number[] | null>(null);
  const [page, setPage] = useState(0);
  const { run, busy, error } = useAction();
  const withActs = useActs(live, draft !== null);
  const entered = entrantsInOrder(bulletin);
  // People may come and go while the order is being made.
  const order = [...new Set([...(draft ?? []), ...entered])].filter((it) => entered.includes(it));
  const pages = Math.ceil(order.length / ROWS_ON_A_PAGE);
  const first = Math.max(Math.min(page, pages - 1), 0) * ROWS_ON_A_PAGE;
  const shown = order.slice(first, first + ROWS_ON_A_PAGE);
  const nameOf = useEntrantNames(bulletin, shown);
  const words = text().seeding;
  useAskBeforeLeaving(draft && { action: text().discard, why: words.unsaved });

  // A row that is moved in the document loses the focus.
  const mover = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => mover.current?.focus(), [draft]);

  function move(entrant: number, seed: number, control: HTMLElement | null): void {
    const others = order.filter((it) => it !== entrant);
    const at = Math.max(0, Math.min(others.length, Math.round(seed) - 1));
    mover.current = control;
    setDraft([...others.slice(0, at), entrant, ...others.slice(at)]);
    if (control) setPage(Math.floor(at / ROWS_ON_A_PAGE));
  }

  async function save(): Promise<void> {
    await withActs((acts) => live.command({ type: 'seed', order, acts }));
    mover.current = null;
    setDraft((latest) => (latest === draft ? null : latest));
  }

  if (!order.length) return <Empty>{text().nobodyEntered}</Empty>;
  return (
    <>
      <ol class="rows seed-order">
        {shown.map((entrant, index) => {
          const [seed, name] = [first + index + 1, nameOf(entrant)];
          return (
            <li key={entrant}>
              <span class="field">
                <input
                  type="number"
                  aria-label={words.seedOf(name)}
                  min={1}
                  max={order.length}
                  key={seed}
                  defaultValue={seed}
                  onChange={({ currentTarget: input }) => {
                    const typed = input.valueAsNumber;
                    input.valueAsNumber = seed;
                    if (!Number.isNaN(typed)) move(entrant, typed, null);
                  }}
                />
              </span>
              <div>
                <bdi>{name}</bdi>
              </div>
              {(['up', 'down'] as const).map((way) => (
                <button
                  class="icon-button"
                  aria-label={words[way](name)}
                  onClick={(event) =>
                    move(entrant, seed + (way === 'up' ? -1 : 1), event.currentTarget)
                  }
                >
                  <Icon name={way} />
                </button>
              ))}
            </li>
          );
        })}
      </ol>
      <Steps page={first / ROWS_ON_A_PAGE + 1} pages={pages} onTurn={(page) => setPage(page - 1)} />
      <Problem error={error} />
      {draft && (
        <div class="cluster">
          <button class="button primary" aria-busy={busy} onClick={() => run(save)}>
            {words.save}
          </button>
          <button class="button" onClick={() => setDraft(null)}>
            {text().discard}
          </button>
        </div>
      )}
    </>
  );
}

export function Seeding() {
  const { live, bulletin } = useShowing();
  const { terms, acts } = bulletin;
  const { run, busy, error } = useAction();
  const takeOver = () =>
    live.command({ type: 'amend', terms: { ...terms, seeding: 'hand' }, acts });
  return (
    <section class="card stack" aria-label={text().seeding.title}>
      <h2>{text().seeding.title}</h2>
      <p class="aside">{text().terms.seeding[terms.seeding]}</p>
      {terms.seeding === 'hand' ? (
        <Order />
      ) : (
        <button class="button" aria-busy={busy} onClick={() => run(takeOver)}>
          {text().seeding.byHand}
        </button>
      )}
      <Problem error={error} />
    </section>
  );
}
